from types import SimpleNamespace

import numpy as np
import pytest

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.export.calibration import calibrate
from mwp_allennlp.export.marking import Marked
from mwp_allennlp.solving.worked_part import WorkedPart


def answers(count, seed):
    """Each is right with the chance that its first signal gives; the other signals are noise."""
    random = np.random.default_rng(seed)
    marked = []
    for odds in random.normal(1, 2.5, count):
        signals = {"answer_odds": odds} | {f"noise{index}": random.normal() for index in range(20)}
        worked = SimpleNamespace(parts=[(None, WorkedPart(signals=signals))])
        marked.append(Marked(Problem("text", answer="1"), worked, random.random() < 1 / (1 + np.exp(-odds))))
    return marked


def test_the_threshold_gives_its_precision_on_new_answers():
    calibration = calibrate(answers(1500, seed=0), 0.95).calibration
    given = [
        item.right
        for item in answers(4000, seed=1)
        if calibration.confidence(item.worked.parts[0][1].signals) >= calibration.threshold
    ]
    assert np.mean(given) == pytest.approx(0.95, abs=0.02)

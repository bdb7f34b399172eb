"""Fits a solver's confidence, and its threshold, on held-out problems."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import StandardScaler

from mwp_allennlp.errors import MwpError
from mwp_allennlp.export.marking import Marked
from mwp_allennlp.solving.confidence import Calibration

_FOLDS = 5
_SPLITS = 15  # the threshold of one split into folds depends on its luck, by several points of answers given
_STRICT_PRECISION = 0.99
_UNANSWERABLE_SHARE = 0.1


@dataclass(frozen=True)
class CalibrationReport:
    """Measured on confidences from models that had not seen the problem. `answered` is a share of the answerable."""

    calibration: Calibration
    precision: float
    answered: float


def calibrate(marked: Sequence[Marked], target_precision: float) -> CalibrationReport:
    """
    The threshold is the lowest at which `target_precision` of the answers given are right, as the median of several
    cross-validations. Texts with no answer count as at most a tenth of the problems, however many the sources hold.
    """
    answerable = sum(item.problem.answerable for item in marked)
    unanswerable = max(len(marked) - answerable, 1)
    unanswerable_weight = min(1.0, _UNANSWERABLE_SHARE / (1 - _UNANSWERABLE_SHARE) * answerable / unanswerable)
    rows, outcomes, counts = [], [], []
    for item in marked:
        # An answer with a doubt is never given, whatever its confidence. A key does not say which part was wrong.
        parts = [worked for _, worked in item.worked.parts] if item.worked else []
        if len(parts) == 1 and parts[0].signals and not parts[0].doubt:
            rows.append(parts[0].signals)
            outcomes.append(item.right)
            counts.append(1.0 if item.problem.answerable else unanswerable_weight)
    right, weight = np.array(outcomes, dtype=bool), np.array(counts)
    if min(right.sum(), (~right).sum()) < _FOLDS:
        raise MwpError(
            f"calibration needs {_FOLDS} right and {_FOLDS} wrong answers; there are {right.sum()} and {(~right).sum()}"
        )
    scaler = StandardScaler()
    features = scaler.fit_transform(np.array([list(row.values()) for row in rows], dtype=float))

    def fitted(chosen: np.ndarray) -> LogisticRegression:
        return LogisticRegression(C=0.3).fit(features[chosen], right[chosen], sample_weight=weight[chosen])

    confidences = np.zeros((_SPLITS, len(rows)))
    for seed, of_split in enumerate(confidences):
        for seen, unseen in StratifiedKFold(_FOLDS, shuffle=True, random_state=seed).split(features, right):
            of_split[unseen] = fitted(seen).predict_proba(features[unseen])[:, 1]
    threshold, strict = (
        median(_threshold(of_split, right, weight, precision) for of_split in confidences)
        for precision in (target_precision, _STRICT_PRECISION)
    )
    given = weight * (confidences >= threshold).mean(0)

    regression = fitted(np.arange(len(rows)))
    weights = regression.coef_[0] / scaler.scale_
    bias = float(regression.intercept_[0] - weights @ scaler.mean_)
    return CalibrationReport(
        Calibration(dict(zip(rows[0], weights.tolist())), bias, threshold, max(threshold, strict)),
        precision=float(np.average(right, weights=given)) if given.any() else 0.0,
        answered=float(given.sum() / answerable),
    )


def _threshold(confidences: np.ndarray, right: np.ndarray, weight: np.ndarray, precision: float) -> float:
    order = np.argsort(-confidences)
    good = np.flatnonzero(np.cumsum((right * weight)[order]) / np.cumsum(weight[order]) >= precision)
    return round(float(confidences[order[good[-1]]]), 4) if len(good) else 1.0

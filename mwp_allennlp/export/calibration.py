"""Fits a solver's confidence, and its threshold, on held-out problems."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from mwp_allennlp.errors import MwpError
from mwp_allennlp.export.marking import Marked
from mwp_allennlp.solving.confidence import Calibration

_FOLDS = 5
_STRICT_PRECISION = 0.99


@dataclass(frozen=True)
class CalibrationReport:
    """Measured on confidences from models that had not seen the problem. `answered` is a share of the answerable."""

    calibration: Calibration
    precision: float
    answered: float


def calibrate(marked: Sequence[Marked], target_precision: float) -> CalibrationReport:
    """The threshold is the lowest at which `target_precision` of the answers given are right."""
    rows, outcomes = [], []
    for item in marked:
        # An answer with a doubt is never given, whatever its confidence. A key does not say which part was wrong.
        parts = [worked for _, worked in item.worked.parts] if item.worked else []
        if len(parts) == 1 and parts[0].signals and not parts[0].doubts:
            rows.append(parts[0].signals)
            outcomes.append(item.right)
    right = np.array(outcomes, dtype=bool)
    if min(right.sum(), (~right).sum()) < _FOLDS:
        raise MwpError(
            f"calibration needs {_FOLDS} right and {_FOLDS} wrong answers; there are {right.sum()} and {(~right).sum()}"
        )
    features = np.array([list(row.values()) for row in rows], dtype=float)
    model = make_pipeline(StandardScaler(), LogisticRegression(C=0.3))
    folds = StratifiedKFold(_FOLDS, shuffle=True, random_state=0)
    confidences = cross_val_predict(model, features, right, cv=folds, method="predict_proba")[:, 1]

    threshold = _threshold(confidences, right, target_precision)
    strict = max(threshold, _threshold(confidences, right, _STRICT_PRECISION))
    given = confidences >= threshold

    scaler, regression = model.fit(features, right)
    weights = regression.coef_[0] / scaler.scale_
    bias = float(regression.intercept_[0] - weights @ scaler.mean_)
    return CalibrationReport(
        Calibration(dict(zip(rows[0], weights.tolist())), bias, round(threshold, 4), round(strict, 4)),
        precision=float(right[given].mean()) if given.any() else 0.0,
        answered=float(given.sum() / sum(item.problem.answerable for item in marked)),
    )


def _threshold(confidences: np.ndarray, right: np.ndarray, precision: float) -> float:
    order = np.argsort(-confidences)
    good = np.flatnonzero(np.cumsum(right[order]) / np.arange(1, len(order) + 1) >= precision)
    return float(confidences[order[good[-1]]]) if len(good) else 1.0

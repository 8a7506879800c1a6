"""Scores a bank against a labelled data set."""

from anchorbank.evaluation.accuracy import Accuracy
from anchorbank.evaluation.report import Outcome, Report
from anchorbank.evaluation.scoring import evaluate

__all__ = ["Accuracy", "Outcome", "Report", "evaluate"]

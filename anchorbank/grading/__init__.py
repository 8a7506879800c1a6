"""Scores a bank against a labelled data set."""

from anchorbank.grading.accuracy import Accuracy
from anchorbank.grading.marking import grade
from anchorbank.grading.posing import Posing
from anchorbank.grading.report import Outcome, Report, Settings

__all__ = ["Accuracy", "Outcome", "Posing", "Report", "Settings", "grade"]

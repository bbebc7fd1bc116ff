"""From a class's ratings to Knight and Marcu's Table 1, with t-tests and agreement."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from .metrics import compression_rate
from .survey import QUESTIONS, Ratings, Survey, read_ratings
from .tables import Tables


def merge_ratings(survey: Survey, files: Iterable[str | Path | Ratings]) -> Judgements:
    """Match each judge's file (or `Ratings`) with the survey's key."""
    ratings = [file if isinstance(file, Ratings) else read_ratings(file) for file in files]
    if not ratings:
        raise ValueError("There are no ratings files to merge.")
    known = {item for system in survey.outputs for item in survey.items(system)}
    names = Counter(judge.casefold() for judge, _ in ratings)
    for judge, scores in ratings:
        if names[judge.casefold()] > 1:
            raise ValueError(f"Two files are by {judge!r}. Drop the older, or rename one judge.")
        if unknown := {item for item, _ in scores} - known:
            raise ValueError(f"{judge!r} rated {min(unknown)}, which belongs to another survey.")
    return Judgements(survey, ratings)


@dataclass(repr=False)
class Judgements(Tables):
    """Every judge's ratings of a survey. It prints as three tables."""

    survey: Survey
    ratings: list[Ratings]

    def scores(self, system: str, question: str) -> np.ma.MaskedArray:
        """A row for each judge and a column for each sentence, masked where unanswered."""
        items = self.survey.items(system)
        rows = [[scores.get((item, question), 0) for item in items] for _, scores in self.ratings]
        return np.ma.masked_equal(rows, 0)

    def table(self) -> list[dict[str, Any]]:
        """Table 1: compression rates, and the mean ± standard deviation of all ratings."""
        rows = []
        for system, outputs in self.survey.outputs.items():
            rate = fmean(map(compression_rate, self.survey.sources, outputs))
            row = {"system": system, "compression": f"{rate:.0%}"}
            for question in QUESTIONS:
                x = self.scores(system, question).compressed()
                row[question] = f"{x.mean():.2f} ± {x.std(ddof=1):.2f}" if len(x) > 1 else "–"
            rows.append(row)
        return rows

    def t_test(
        self, a: str, b: str, question: str, judge: str | None = None
    ) -> tuple[float, float]:
        """How much higher a is rated than b, and the p of a t-test paired by sentence.

        A sentence's score is one judge's rating, or by default the mean over the judges.
        """
        from scipy.stats import ttest_1samp

        chosen = [judge in (None, ratings.judge) for ratings in self.ratings]
        if not any(chosen):
            raise ValueError(f"No judge is called {judge!r}.")
        differences = (self.scores(a, question) - self.scores(b, question))[chosen]
        by_sentence = differences.mean(axis=0).compressed()
        if len(by_sentence) < 2 or np.ptp(by_sentence) < 1e-9:  # no spread, so t is undefined
            return float(by_sentence[0]) if len(by_sentence) else np.nan, np.nan
        return float(by_sentence.mean()), float(ttest_1samp(by_sentence, 0).pvalue)

    def t_tests(self) -> list[dict[str, Any]]:
        """`t_test` for every pair of systems and both questions."""
        rows = []
        for question in QUESTIONS:
            for a, b in combinations(self.survey.outputs, 2):
                difference, p = self.t_test(a, b, question)
                rows.append(
                    {
                        "question": question,
                        "systems": f"{a} − {b}",
                        "difference": difference,
                        "p": p,
                    }
                )
        return rows

    def agreement(self, question: str) -> float:
        """Cohen's kappa with quadratic weights, averaged over the pairs of judges."""
        from sklearn.metrics import cohen_kappa_score

        kappas = []
        for (_, one), (_, other) in combinations(self.ratings, 2):
            both = [key for key in one if key in other and key[1] == question]
            x, y = [one[key] for key in both], [other[key] for key in both]
            if len({*x, *y}) > 1:  # with one score in use, agreement by chance is already perfect
                kappas.append(cohen_kappa_score(x, y, labels=range(1, 6), weights="quadratic"))
        return fmean(kappas) if kappas else np.nan

    def tables(self) -> dict[str, list[dict[str, Any]]]:
        size = f"Judges: {len(self.ratings)}. Sentences: {len(self.survey.sources)}."
        return {
            f"Ratings from 1 to 5. {size}": self.table(),
            "Paired t-tests": self.t_tests(),
            "Agreement": [{"question": q, "kappa": self.agreement(q)} for q in QUESTIONS],
        }

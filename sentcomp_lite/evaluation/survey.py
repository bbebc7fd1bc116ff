"""A blind survey for human judges, and the files that they send back (Knight and Marcu, §4)."""

import hashlib
import json
import random
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from ..corpora import read_table, read_text
from .scores import Scores

QUESTIONS = ("importance", "grammaticality")  # the paper asks them in this order
SURVEY_FORMAT, RATINGS_FORMAT = "survey-v1", "ratings-v1"


def item_name(source: str, output: str) -> str:
    """A name for an output that tells a judge nothing about the system behind it."""
    return "item-" + hashlib.sha256(json.dumps([source, output]).encode()).hexdigest()[:10]


@dataclass
class Survey:
    """Sentences and each system's output for them. This is the key: judges never see it."""

    sources: Sequence[str]
    outputs: Mapping[str, Sequence[str]]

    def __post_init__(self) -> None:
        sizes = {len(texts) for texts in self.outputs.values()}
        if not self.sources or sizes != {len(self.sources)}:
            raise ValueError("A survey needs sentences, and every system's output for each one.")

    @staticmethod
    def of(scores: Scores) -> Survey:
        """The outputs of an evaluation, with each sentence's first reference hidden among them."""
        # The models restore the first capital, so a reference without one would stand out.
        hidden = [
            short[:1].upper() + short[1:] if long[:1].isupper() else short
            for long, (short, *_), _ in scores.examples
        ]
        return Survey(list(scores.sources), {**scores.outputs, "reference": hidden})

    def items(self, system: str) -> list[str]:
        """The names of a system's outputs. Systems that agree share an item, and so a rating."""
        return [item_name(*pair) for pair in zip(self.sources, self.outputs[system])]

    def pages(self) -> list[dict]:
        """What a judge sees: every sentence once for each question, its outputs scrambled."""
        pages = []
        for question in QUESTIONS:
            for source, *outputs in zip(self.sources, *self.outputs.values()):
                items = [(item_name(source, text), text) for text in sorted(set(outputs))]
                random.Random(question + source).shuffle(items)
                pages.append({"question": question, "source": source, "items": items})
        return pages

    def save(self, path: str | Path) -> None:
        """Write the key as JSON, to be loaded when the ratings come back."""
        text = json.dumps({"format": SURVEY_FORMAT, **asdict(self)}, indent=1, ensure_ascii=False)
        Path(path).write_text(text, encoding="utf-8")

    @staticmethod
    def load(path: str | Path) -> Survey:
        """The survey that `save` wrote."""
        text = read_text(path)
        try:
            saved = json.loads(text)
            if saved["format"] == SURVEY_FORMAT:
                return Survey(saved["sources"], saved["outputs"])
        except ValueError, KeyError, TypeError:
            pass
        raise ValueError(f"{path} is not a survey in the format {SURVEY_FORMAT}.")


class Ratings(NamedTuple):
    """One judge's scores from 1 to 5, by (item, question). Unanswered questions are absent."""

    judge: str
    scores: dict[tuple[str, str], int]


def read_ratings(path: str | Path, encoding: str = "utf-8") -> Ratings:
    """A file saved by the rating widget, whether or not a spreadsheet has saved it since."""
    columns = ["format", "judge", "item", *QUESTIONS]
    header: list[str] = []
    judges = set()
    scores: dict[tuple[str, str], int] = {}
    for number, cells in read_table(path, encoding):
        if not header:
            names = [cell.lower() for cell in cells]
            header = names if set(columns) <= set(names) else []
            continue
        row = dict.fromkeys(columns, "") | dict(zip(header, cells))
        where = f"{path}, line {number}"
        if row["format"] != RATINGS_FORMAT:
            raise ValueError(f"{where}: the format is {row['format']!r}, not {RATINGS_FORMAT!r}.")
        judges.add(row["judge"].lstrip("'"))  # the widget's guard against formulas
        for question in QUESTIONS:
            score, _, decimals = row[question].replace(",", ".").partition(".")
            if score not in ("", *"12345") or decimals.strip("0"):
                raise ValueError(f"{where}: {question} is {row[question]!r}, not one of 1 to 5.")
            if score and scores.setdefault((row["item"], question), int(score)) != int(score):
                raise ValueError(f"{where}: {row['item']} already has a different rating.")
    if not header:
        raise ValueError(f"{path} has no header with the columns {', '.join(columns)}.")
    if not scores or len(judges) > 1:
        raise ValueError(f"{path} must hold the ratings of exactly one judge.")
    return Ratings(judges.pop() or Path(path).stem, scores)

"""Corpora of whole documents: GUM, the Czech treebanks and NTREX."""

import re
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from .download import data_files, data_path
from .files import read_lines, read_text

if TYPE_CHECKING:
    from conllu import TokenList

UD_CZECH = {"dev": ["cs_cac-ud-dev"], "test": ["cs_cac-ud-test", "cs_pud-ud-test"]}


class GumDocument(NamedTuple):
    """A document of GUM (Zeldes 2017), with only those summaries that people wrote."""

    name: str
    genre: str
    split: str
    sentences: list[str]
    summaries: list[str]

    def annotation(self) -> list[TokenList]:
        """The gold dependencies, entities and coreference of each sentence."""
        return _conllu(f"gum/dep/{self.name}.conllu")


def gum_splits() -> dict[str, str]:
    """Each GUM document's split: train, dev, test, or test2 (genres found in no other)."""
    names = {Path(name).stem for name in data_files("gum/dep")}
    splits, split = {}, ""
    for line in read_lines(data_path("gum/splits.md")):
        if line.startswith("## "):
            split = line.split()[1]
        elif (name := line.strip(" *")) in names:
            splits[name] = split
    return dict(sorted(splits.items()))


def gum_documents(split: str | None = None, genre: str | None = None) -> list[GumDocument]:
    """The GUM documents of one split and genre, or of all."""
    documents = []
    for name, its_split in gum_splits().items():
        its_genre = name.split("_")[1]
        if split in (None, its_split) and genre in (None, its_genre):
            text = read_text(data_path(f"gum/dep/{name}.conllu"))
            sentences = re.findall(r"(?m)^# text = (.*)", text)
            summaries = re.findall(r"(?m)^# meta::summary\d* = \(human\d*\) *(.*)", text)
            documents.append(GumDocument(name, its_genre, its_split, sentences, summaries))
    if not documents:
        raise ValueError(f"GUM has no document with split={split!r} and genre={genre!r}.")
    return documents


def ud_czech(split: str = "test") -> list[TokenList]:
    """Gold Czech dependency trees: CAC's dev part, or CAC's test part and PUD."""
    if split not in UD_CZECH:
        raise ValueError(f"Unknown split {split!r}. Choose from: {', '.join(UD_CZECH)}.")
    return [tree for name in UD_CZECH[split] for tree in _conllu(f"ud-czech/{name}.conllu")]


def ntrex(language: str = "en") -> dict[str, list[str]]:
    """The sentences of 123 news stories (Federmann et al. 2022), parallel in "en" and "cs"."""
    files = {"en": "newstest2019-src.eng.txt", "cs": "newstest2019-ref.ces.txt"}
    if language not in files:
        raise ValueError(f"Unknown language {language!r}. Choose from: {', '.join(files)}.")
    names = read_lines(data_path("ntrex/DOCUMENT_IDS.tsv"))
    sentences = read_lines(data_path(f"ntrex/{files[language]}"))
    documents = defaultdict(list)
    for name, sentence in zip(names, sentences, strict=True):
        documents[name].append(sentence)
    return dict(documents)


def _conllu(relative: str) -> list[TokenList]:
    import conllu

    return list(conllu.parse(data_path(relative).read_text(encoding="utf-8")))

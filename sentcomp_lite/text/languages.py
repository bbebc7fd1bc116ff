"""What the package knows about a language: a few word lists, read from one TOML file."""

import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from .tokens import normalize

FOLDER = Path(__file__).parents[1] / "data" / "languages"

Words = frozenset[str]


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """Only `code` is required. `cs.toml` explains each entry. Words are in `normalize`d form."""

    code: str
    name: str = ""
    stemmer: str = ""
    stop_words: Words = frozenset()
    titles: Words = frozenset()
    abbreviations: Words = frozenset()
    # For finding clauses without a parser.
    subordinators: Words = frozenset()
    complementizers: Words = frozenset()
    relatives: Words = frozenset()
    prepositions: Words = frozenset()
    coordinators: Words = frozenset()
    contrasts: Words = frozenset()
    intensifiers: Words = frozenset()
    correlatives: Words = frozenset()
    plural_relatives: Words = frozenset()
    occasions: Words = frozenset()
    clitics: Words = frozenset()
    verbs: Words = frozenset()
    verb_endings: Words = frozenset()
    weak_endings: Words = frozenset()
    past_endings: Words = frozenset()
    other_endings: Words = frozenset()
    # For the features of a candidate.
    not_names: Words = frozenset()
    reporting_verbs: Words = frozenset()
    pronouns: Mapping[str, Words] = field(default_factory=dict)
    # For the meaning guard: the lists of a `guard.Lexicon`.
    guard: Mapping[str, Words] = field(default_factory=dict)

    @cached_property
    def stem(self) -> Callable[[str], str]:
        """The function from a normalised word to its stem; without a stemmer, to the word."""
        import snowballstemmer

        if not self.stemmer:
            return str
        if self.stemmer not in snowballstemmer.algorithms():
            known = ", ".join(snowballstemmer.algorithms())
            raise ValueError(f"Unknown stemmer {self.stemmer!r}. Choose from: {known}.")
        return lru_cache(maxsize=100_000)(snowballstemmer.stemmer(self.stemmer).stemWord)

    def __repr__(self) -> str:
        return f"<Language {self.name or self.code}>"


def known_languages() -> list[str]:
    """The codes of the languages that come with the package."""
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def load_language(language: str | Path | Language) -> Language:
    """A language by its code, or from the path of your own `.toml` file."""
    if isinstance(language, Language):
        return language
    if str(language).endswith(".toml"):
        return _read(Path(language))
    return _shipped(str(language).lower())


@cache
def _shipped(code: str) -> Language:
    if code not in known_languages():
        raise ValueError(
            f"Unknown language {code!r}. Choose from: {', '.join(known_languages())}; "
            "or give the path of your own .toml language file."
        )
    return _read(FOLDER / f"{code}.toml")


def _read(path: Path) -> Language:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ValueError(f"Cannot read the language file {path}: {error.strerror}.") from error
    except ValueError as error:
        raise ValueError(f"{path} is not a TOML file in UTF-8: {error}") from error
    known = [entry.name for entry in fields(Language)]
    entries: dict[str, Any] = {"code": path.stem}
    for key, value in table.items():
        if key not in known:
            raise ValueError(f"{path}: unknown entry {key!r}. Choose from: {', '.join(known)}.")
        if key in ("code", "name", "stemmer"):
            entries[key] = str(value)
        elif key not in ("pronouns", "guard"):
            entries[key] = _words(value, key, path)
        elif isinstance(value, dict):
            entries[key] = {name: _words(words, name, path) for name, words in value.items()}
        else:
            raise ValueError(f"{path}: write [{key}] on its own line, with its lists below it.")
    return Language(**entries)


def _words(value: object, key: str, path: Path) -> Words:
    """A list of words, written as one string with spaces between them or as a TOML array."""
    words = value.split() if isinstance(value, str) else value
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise ValueError(f'{path}: {key} should be words in quotation marks, as in "a the of".')
    return frozenset(map(normalize, words))

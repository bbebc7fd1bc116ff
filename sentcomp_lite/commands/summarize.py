"""Summarise a document, or several about one subject."""

import argparse
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..lsa.summary import Document

FIRST_WORD = re.compile(r"1(\t[^\t]+){9}$")  # of a sentence in CoNLL-U
MARKUP = re.compile(r"\s*(\{\\rtf|<!doctype |<html\b|<\?xml |%pdf-)", re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        metavar="FILE",
        help="plain text or CoNLL-U (default: standard input)",
    )
    add("--words", type=int, default=100, metavar="N", help="at most N words (default: 100)")
    add("--language", default="en", metavar="L", help="en (default), cs, or your own .toml file")
    add("--no-compress", action="store_true", help="leave the chosen sentences whole")
    add("--no-guard", action="store_true", help="allow cuts that change the claim")
    add("--encoding", default="utf-8", help="of the files (default: utf-8)")


def run(args: argparse.Namespace) -> int:
    from ..lsa.summary import summarize
    from ..text.languages import load_language

    language = load_language(args.language)  # before waiting for standard input
    documents = [read_document(path, args.encoding) for path in args.files or ["-"]]
    summary = summarize(
        documents, args.words, language, not args.no_compress, guard=not args.no_guard
    )
    if summary.sentences:
        print(summary.text)
    return 1 if summary.space.terms and not summary.sentences else 0  # a warning has said why


def read_document(path: str, encoding: str) -> Document:
    """A file's prose, or its parsed sentences. Reading stops as soon as a limit is passed."""
    from ..corpora.files import read_lines
    from ..lsa.dependencies import read_conllu
    from ..lsa.summary import MAX_LINES, MAX_SENTENCES, MAX_TEXT, check_limit

    lines: list[str] = []
    characters = parsed = 0
    for line in read_lines(path, encoding):
        if not lines and MARKUP.match(line):
            name = "standard input" if path == "-" else path
            raise ValueError(f"{name} is HTML, XML, RTF or PDF. Save it as plain text.")
        lines.append(line)
        characters += len(line) + 1
        parsed += FIRST_WORD.match(line) is not None
        if parsed:
            check_limit(parsed, MAX_SENTENCES, "sentences")
        else:
            check_limit(characters, MAX_TEXT, "characters in all")
            check_limit(len(lines), MAX_LINES, "lines")
    text = "\n".join(lines)
    return read_conllu(text) if parsed or path.lower().endswith(".conllu") else text

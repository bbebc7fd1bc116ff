"""How `compress` and `parse` read their input: as a stream of numbered sentences."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from ..corpora.files import read_lines
from ..text import split_sentences

PIECE = 200  # prose is split this many lines at a time, so that memory stays flat


class Item(NamedTuple):
    """A sentence and the line on which it starts."""

    line: int
    text: str


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    """The options that say where the sentences are."""
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")
    parser.add_argument(
        "--lines", action="store_true", help="each line is one sentence, and gives one line"
    )
    parser.add_argument("--encoding", default="utf-8", help="of the input (default: utf-8)")


def read_items(args: argparse.Namespace) -> Iterator[Item]:
    """The input's sentences. In prose, an empty item stands for the gap between paragraphs."""
    lines = (Item(*row) for row in enumerate(read_lines(args.file, args.encoding), 1))
    if args.lines:
        yield from lines
        return
    started = False
    for is_text, paragraph in groupby(lines, key=lambda line: bool(line.text.strip())):
        if is_text:
            if started:
                yield Item(0, "")
            yield from _sentences(paragraph)
            started = True


def _sentences(paragraph: Iterable[Item]) -> Iterator[Item]:
    """Split a paragraph of any size. The last sentence of a piece may go on in the next."""
    piece: list[Item] = []
    for line in paragraph:
        piece.append(line)
        if len(piece) == PIECE:
            *finished, unfinished = _split(piece)
            yield from finished
            piece = [unfinished]
    yield from _split(piece)


def _split(lines: list[Item]) -> Iterator[Item]:
    """The sentences of some lines. Counting characters other than spaces tells where each is."""
    ends = list(accumulate(len("".join(line.text.split())) for line in lines))
    done = k = 0
    for sentence in split_sentences("\n".join(line.text for line in lines)):
        while k + 1 < len(lines) and ends[k] <= done:
            k += 1
        yield Item(lines[k].line, sentence)
        done += len("".join(sentence.split()))


def with_progress[T](results: Iterable[T]) -> Iterator[T]:
    """Count the sentences on a terminal, unless the results themselves are appearing there."""
    if not sys.stderr.isatty() or sys.stdout.isatty():
        return iter(results)
    from tqdm import tqdm

    return iter(tqdm(results, unit=" sentences", delay=0.5))


def complain(item: Item, cause: object) -> None:
    """Say why a sentence was passed through unchanged."""
    print(f"sentcomp: line {item.line}: {cause}", file=sys.stderr)

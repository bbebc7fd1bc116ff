"""`sentcomp parse`: one bracketed tree for each sentence."""

import argparse
from itertools import batched

from ..api import BATCH
from ..parser import shipped_parser
from ..text.tokens import check_size, tokenize
from ..trees.tree import decode
from .reading import add_input_arguments, complain, read_items, with_progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "--tokenized", action="store_true", help="each line is a sentence's tokens, spaced apart"
    )


def run(args: argparse.Namespace) -> int:
    args.lines |= args.tokenized
    items = with_progress(item for item in read_items(args) if item.line)
    status = 0
    for batch in batched(items, BATCH):
        sentences: list[list[str]] = []
        for item in batch:
            try:
                sentences.append(_words(item.text, args.tokenized))
            except ValueError as error:
                complain(item, error)
                sentences.append([])
                status = 1
        for item, tree in zip(batch, shipped_parser().parse_many(sentences)):
            print(tree if tree.children else item.text)
    return status


def _words(text: str, tokenized: bool) -> list[str]:
    check_size(characters=len(text))
    words = (
        [decode(word) for word in text.split()] if tokenized else [t.text for t in tokenize(text)]
    )
    check_size(tokens=len(words))
    return words

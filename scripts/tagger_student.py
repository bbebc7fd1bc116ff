"""What the tagger's two stages of training share: its size, its sentences, and its exam."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import batched

from sentcomp_lite import compress_many, corpora
from sentcomp_lite.evaluation import mean_f1
from sentcomp_lite.hybrid import Hybrid
from sentcomp_lite.network import Network
from sentcomp_lite.parser import shipped_parser
from sentcomp_lite.trees import Sentence
from torch_network import TorchNetwork

HIDDEN, SIZES = 224, (144, 8, 16, 16, 24, 16, 16)
DROPOUT, UNKNOWN = 0.1, 0.03  # UNKNOWN is the share of words hidden
LONGEST = 90  # tokens


def student(vocabularies: Sequence[Sequence[str]], outputs: Iterable[str]) -> TorchNetwork:
    heads = dict.fromkeys(outputs, (2 * HIDDEN, 1))
    return TorchNetwork(vocabularies, SIZES, HIDDEN, heads, DROPOUT)


def parsed(texts: Iterable[Sequence[str]]) -> Iterator[list[Sentence]]:
    """The sentences with their trees, a few thousand at a time."""
    for chunk in batched(map(list, texts), 2000):
        yield list(map(Sentence.from_tree, shipped_parser().parse_many(chunk)))


def dev_f1(tagger: Network) -> str:
    dev = corpora.google("dev")
    results = compress_many([example.source for example in dev], Hybrid(network=tagger))
    return f"dev F1 {mean_f1([r.text for r in results], [e.references for e in dev]):.4f}"

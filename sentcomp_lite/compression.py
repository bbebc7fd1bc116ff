"""The result of compressing one sentence."""

from collections.abc import Collection
from dataclasses import dataclass, field
from html import escape

from .punctuation import punctuate
from .render import join
from .trees import Sentence, Tree


@dataclass(frozen=True)
class Compression:
    """`spans` are the kept tokens' character offsets in `source`, and `kept` their positions.

    `score` is a log-score: higher is better, within one model and sentence. `merit` is what the
    model uses to choose among lengths. If the sentence could not be processed, `text` is the
    source and `error` says why.
    """

    text: str
    source: str = field(repr=False)
    spans: list[tuple[int, int]] = field(repr=False)
    tree: Tree = field(repr=False)
    kept: tuple[int, ...] = field(default=(), repr=False)
    score: float = field(default=0.0, compare=False)
    merit: float = field(default=0.0, compare=False, repr=False)
    error: str | None = None

    @staticmethod
    def of(
        sentence: Sentence,
        kept: Collection[int],
        score: float = 0.0,
        tree: Tree | None = None,
        merit: float = 0.0,
    ) -> Compression:
        """The compression that keeps these words. Its tree is the pruned one, unless given."""
        positions = punctuate(sentence, kept)
        spans = [(sentence.tokens[i].start, sentence.tokens[i].end) for i in positions]
        tree = tree or sentence.tree.prune(set(positions))
        text = join(sentence, positions)
        return Compression(
            text, sentence.text, spans, tree, tuple(positions), float(score), float(merit)
        )

    @staticmethod
    def failed(source: str, error: str) -> Compression:
        """A sentence passed through unchanged."""
        return Compression(source, source, [(0, len(source))], Tree("S"), error=error)

    @property
    def length(self) -> int:
        """The number of whitespace-separated words."""
        return len(self.text.split())

    @property
    def rate(self) -> float:
        """The share of the source's words that is kept."""
        total = len(self.source.split())
        return self.length / total if total else 1.0

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        """The source with the dropped words struck through."""
        html, end = "", 0
        for start, stop in [*self.spans, (len(self.source), len(self.source))]:
            gap = self.source[end:start]
            if dropped := gap.strip():
                struck = f'<del style="opacity:.75">{_as_typed(dropped)}</del>'
                gap = gap.replace(dropped, struck, 1)
            kept = _as_typed(self.source[start:stop])
            html += gap + (f"<b>{kept}</b>" if kept else "")
            end = stop
        note = f" <em>(unchanged: {_as_typed(self.error)})</em>" if self.error else ""
        return f'<div class="sc-compression mathjax_ignore">{html}{note}</div>'


def _as_typed(text: str) -> str:
    """HTML in which nothing runs or is typeset. MathJax does not look across elements."""
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")

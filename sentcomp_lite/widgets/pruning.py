"""Click a node to prune it, for chapter 2."""

from typing import Any

from .bridge import Widget, tree_json
from .reading import read_sentence


class PruningWidget(Widget):
    """The sentence's tree without its punctuation, and what is left as nodes are cut."""

    def compute(self, text: str) -> dict[str, Any]:
        return {"tree": tree_json(read_sentence(text).bare)}

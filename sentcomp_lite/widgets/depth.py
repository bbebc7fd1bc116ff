"""A decision tree's depth against its accuracy and its output, for chapter 8."""

from copy import copy
from typing import Any

from ..compression import Compression
from ..constraints import Constraints
from ..decision import Cases, DecisionModel
from ..decision.learning import accuracy_by_depth
from .bridge import Widget
from .reading import read_sentence

DEPTHS = [*range(13), *range(14, 41, 2)]


class DepthWidget(Widget):
    """Cuts a trained model's tree at each depth, and scores it on two sets of cases."""

    def __init__(
        self, *examples: str, model: DecisionModel, training: Cases, held_out: Cases
    ) -> None:
        self.models = [copy(model) for _ in DEPTHS]
        for shallow, depth in zip(self.models, DEPTHS):
            shallow.tree = model.tree.cut(depth)
        self.curves = {
            "depths": DEPTHS,
            "training": accuracy_by_depth(model.tree, training, DEPTHS),
            "heldOut": accuracy_by_depth(model.tree, held_out, DEPTHS),
            "rules": [len(shallow.tree.leaves()) for shallow in self.models],
        }
        super().__init__(*examples)

    def compute(self, text: str) -> dict[str, Any]:
        sentence = read_sentence(text)
        choices = [model.choose(sentence, Constraints(sentence)) for model in self.models]
        outputs = [Compression.of(sentence, choice.kept).text for choice in choices]
        return self.curves | {"source": sentence.text, "outputs": outputs}

"""Step through the shift-reduce-drop machine, for chapters 7 and 8."""

from typing import Any

from ..api import compress
from ..constraints import Constraints
from ..corpora import teaching_pairs
from ..decision import DROP, Action, DecisionModel, State, oracle
from ..decision.examples import S2, T
from ..render import render
from ..text.pairs import align
from ..text.tokens import tokenize
from ..trees import Sentence, Tree
from .bridge import Widget, tree_json
from .reading import read_sentence

FIGURE_5 = "Knight and Marcu's example: from t to s2"


class StepperWidget(Widget):
    """With a model, its greedy actions and their rules. With none, the oracle's actions."""

    def __init__(self, *examples: str, model: DecisionModel | None = None) -> None:
        self.compressor = model
        if model is None:
            self.prompt = "Your own sentence | its compression (optional)"  # type: ignore[misc]
        super().__init__(*examples)

    def compute(self, text: str) -> dict[str, Any]:
        if self.compressor:
            sentence = read_sentence(text)
            final = self.compressor.derive(sentence, Constraints(sentence)).state
            states = State(final.words).replay(final.actions)
        elif text == FIGURE_5:
            sentence, states = Sentence.from_tree(T), State.start(T).replay(oracle(T, S2))
        else:
            sentence, states = self.follow_oracle(text)

        actions = states[-1].actions
        trees: dict[Tree, int] = {}  # each is sent once, however long it stays on the stack
        steps = [
            {
                "position": state.position,
                "stack": [trees.setdefault(tree, len(trees)) for tree in state.stack],
                "action": action and str(action),
                "rule": action and self.explain(state, action),
            }
            for state, action in zip(states, [*actions, None])
        ]
        kept = [word.leaf.start for word in states[-1].kept]
        drops = [i for i, action in enumerate(actions) if action.operation == DROP]
        return {
            "words": [
                {
                    "word": word.leaf.word,
                    "labels": [node.label for node in word.constituents],
                    "kept": word.leaf.start in kept,
                }
                for word in states[0].words
            ],
            "trees": [tree_json(tree) for tree in trees],
            "steps": steps,
            "result": render(sentence, kept),
            "opening": drops[-1] if self.compressor and drops else 0,
        }

    def follow_oracle(self, text: str) -> tuple[Sentence, list[State]]:
        """The states that lead to the compression after the bar, or else to a known one."""
        long, _, short = (part.strip() for part in text.partition("|"))
        sentence = read_sentence(long)
        short = short or dict(teaching_pairs()).get(long) or compress(long, model="decision").text
        kept = align(sentence.words, [token.text for token in tokenize(short)])
        if not kept:
            raise ValueError("The compression must use only the sentence's words, in their order.")
        start = State.start(sentence.tree, punctuation=False)
        return sentence, start.replay(oracle(start, sentence.bare.prune(kept)))

    def explain(self, state: State, action: Action) -> dict[str, Any] | None:
        """The rule that fires in a state, and a note if legality overrules it."""
        if self.compressor is None:
            return None
        rule = self.compressor.rule(state)
        overruled = f"That is not legal here. The machine takes {action} instead."
        return {
            "conditions": rule.conditions,
            "action": str(rule.action),
            "support": f"{rule.right:,} of {rule.cases:,} training cases",
            "note": overruled if action != rule.action else None,
        }

"""Running the classifier: greedily (§3.2), or by beam search over sequences of actions."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile
from math import log
from typing import NamedTuple

from .legality import Legality
from .machine import DROP, REDUCE, SHIFT, Action, State

Policy = Callable[[State], Mapping[Action, float]]  # P(action | state), likeliest first

UNSEEN = 1e-12  # the probability of an action that training never saw, such as DROP of a new label
MARGIN = 8.0  # how far behind the leader a log-probability trails; chosen on the dev pairs
BUDGET = 2000  # derivations a sentence, for each unit of width; it binds only past about 45 words
RIVAL = 0.05  # the beam tries the likeliest REDUCE only if it is at least this likely


class Derivation(NamedTuple):
    """A state, the log-probability of the actions that led to it, and the words that it keeps."""

    state: State
    score: float = 0.0
    length: int = 0

    def then(self, action: Action, probability: float, legality: Legality) -> Derivation:
        """This derivation, one action further on."""
        state = self.state.apply(action)
        added = legality.sentence.lengths[state.stack[-1].start] if action.operation == SHIFT else 0
        return Derivation(state, self.score + log(probability), self.length + added)


def best_action(state: State, p: Mapping[Action, float], legality: Legality) -> Action:
    """The likeliest legal action, except that once a DROP is refused no other DROP is tried.

    Otherwise a phrase that must stay would be nibbled away from the left by smaller DROPs.
    """
    refused = False
    for action in p:
        legal = legality.allows(state, action)
        if action.operation == DROP and state.first and action.label in state.first.sizes:
            refused = refused or not legal or legality.strands(state, action)
            legal = not refused
        if legal:
            return action
    return legality.way_forward(state)


def greedy(policy: Policy, legality: Legality, start: Derivation | None = None) -> Derivation:
    """Take the likeliest legal action, until the input list is empty and one tree is left."""
    derivation = start or Derivation(legality.start)
    while not (state := derivation.state).is_final:
        p = policy(state)
        action = best_action(state, p, legality)
        derivation = derivation.then(action, p.get(action, UNSEEN), legality)
    return derivation


def beam_search(policy: Policy, legality: Legality, width: int) -> list[Derivation]:
    """The best derivation found for each length that the constraints allow, shortest first."""
    end = len(legality.start.words)
    # Derivations compete with those that have read as many words.
    arrived: dict[int, list[Derivation]] = defaultdict(list, {0: [Derivation(legality.start)]})
    for position in range(end):
        for derivation in prune(arrived.pop(position, []), legality, width):
            for successor in successors(derivation, policy, legality):
                arrived[successor.state.position].append(successor)
    finished = [greedy(policy, legality, d) for d in prune(arrived[end], legality, width)]
    best = {d.length: d for d in sorted(finished, key=lambda d: d.score)}
    return [best[length] for length in sorted(best)]


def successors(derivation: Derivation, policy: Policy, legality: Legality) -> Iterator[Derivation]:
    """Every legal way to read on: a SHIFT or a DROP, now or after likely work on the stack."""
    while True:
        state, p = derivation.state, policy(derivation.state)
        moves = legality.moves(state)
        for move in moves:
            yield derivation.then(move, p.get(move, UNSEEN), legality)
        # If there is no move, a word is waiting for its tag.
        action = likely_reduce(state, p, legality) if moves else best_action(state, p, legality)
        if action is None:
            return
        derivation = derivation.then(action, p.get(action, UNSEEN), legality)


def likely_reduce(state: State, p: Mapping[Action, float], legality: Legality) -> Action | None:
    """The likeliest legal REDUCE, if it is worth trying."""
    likely = takewhile(lambda action: p[action] >= RIVAL, p)
    return next((a for a in likely if a.operation == REDUCE and legality.allows(state, a)), None)


def prune(derivations: list[Derivation], legality: Legality, width: int) -> list[Derivation]:
    """Keep the `width` best of each length so far, or only the best if they trail the leader.

    Keep also any derivation that can reach a final length which no better one can.
    """
    ranked = sorted(derivations, key=lambda d: -d.score)
    limit = BUDGET * width // len(legality.start.words)
    beam: list[Derivation] = []
    count: dict[int, int] = defaultdict(int)
    reached = 0
    for derivation in ranked:
        lengths = legality.lengths_ahead(derivation.state) << derivation.length
        room = width if derivation.score >= ranked[0].score - MARGIN else 1
        count[derivation.length] += 1
        if (count[derivation.length] <= room and len(beam) < limit) or lengths & ~reached:
            beam.append(derivation)
            reached |= lengths
    return beam

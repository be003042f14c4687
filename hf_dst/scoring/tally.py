"""Counts what a set of pairs earns under a protocol."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter

from hf_dst.schema import domain_of
from hf_dst.scoring.alignment import Pair
from hf_dst.scoring.protocols.base import Protocol
from hf_dst.scoring.statistics import Ratio


@dataclass
class Tally:
    ratios: dict[str, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    value_errors: Counter[str] = field(
        default_factory=lambda: Counter(wrong=0, missed=0, spurious=0)
    )


@dataclass
class GroupTally:
    """Joint goal accuracy on a part of the data, such as one domain."""

    joint: Ratio = field(default_factory=Ratio)
    count: int = 0
    empty: int = 0

    def add(self, pair: Pair, protocol: Protocol) -> None:
        self.joint.add(pair.dialogue, protocol.joint_credit(pair.state, pair.gold))
        self.count += 1
        self.empty += not pair.gold


def tally(pairs: Sequence[Pair], protocol: Protocol) -> Tally:
    result = Tally()
    ratios, errors = result.ratios, result.value_errors
    in_gold = {slot for pair in pairs for slot in pair.gold}
    for pair in pairs:
        dialogue, gold, state = pair.dialogue, pair.gold, pair.state
        credits = [protocol.value_credit(s, state[s], gold[s]) for s in state if s in gold]
        credit = sum(credits)
        joint = protocol.joint_credit(state, gold)
        mentioned = state.keys() | gold.keys()
        names = protocol.slot_names(pair, in_gold)
        # An invented slot counts in its own turn only, so inventing cannot raise slot accuracy.
        slots = len(names) + sum(slot not in names for slot in mentioned)

        ratios["joint_goal_accuracy"].add(dialogue, joint)
        ratios["slot_accuracy"].add(dialogue, slots - len(mentioned) + credit, slots)
        ratios["slot_f1"].add(dialogue, 2 * credit, len(state) + len(gold))
        ratios["upper_bound"].add(dialogue, _best_credit(joint, pair, protocol))
        if protocol.name == "sgd":
            mean = credit / len(gold) if gold else 0
            ratios["average_goal_accuracy"].add(dialogue, mean, bool(gold))
        errors["wrong"] += sum(earned < 1 for earned in credits)
        errors["missed"] += len(gold) - len(credits)
        errors["spurious"] += len(state) - len(credits)
    return result


def tally_domains(pairs: Iterable[Pair], protocol: Protocol) -> dict[str, GroupTally]:
    """For each domain: every turn of the dialogues whose gold uses it, and its slots only."""
    groups: dict[str, GroupTally] = defaultdict(GroupTally)
    for dialogue, grouped in groupby(pairs, attrgetter("dialogue")):
        turns = list(grouped)
        for domain in {domain_of(slot) for pair in turns for slot in pair.gold if "-" in slot}:
            prefix = f"{domain}-"
            for pair in turns:
                gold = {s: values for s, values in pair.gold.items() if s.startswith(prefix)}
                state = {s: value for s, value in pair.state.items() if s.startswith(prefix)}
                groups[domain].add(Pair(dialogue, gold, state), protocol)
    return dict(sorted(groups.items()))


def _best_credit(best: float, pair: Pair, protocol: Protocol) -> float:
    for state in pair.alternatives:
        if best == 1:
            break
        best = max(best, protocol.joint_credit(state, pair.gold))
    return best

"""Score trackers on Sim-M's validation set, with another film in each dialogue.

python -m pipelines.papers.retitled --data-root DATA --output-dir DIR TRACKER...

Two titles fill nine tenths of that set, so its own score says little about unseen ones.
"""

import random
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from itertools import cycle
from pathlib import Path

from hf_dst.checkpoint.network import weights_digest
from hf_dst.data.dialogue import Dialogue
from hf_dst.pipeline import load_pipeline
from hf_dst.text.mentions import MentionFinder, words_of
from hf_dst.training.augmentation.substitution import rewritten
from pipelines.common.corpora import Corpora
from pipelines.common.predicting import digest, predict_into
from pipelines.common.script import Rows, make_parser, output_folder
from pipelines.papers import measures
from pipelines.papers.lab import Tracked

_FILMS = Path(__file__).with_name("films.txt")


def retitled(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    """Replace every film in the messages and the labels, by titles that Sim-M does not have."""
    films = _FILMS.read_text("utf-8").splitlines()
    titles = cycle(random.Random(0).sample(films, len(films)))
    old = {v for d in dialogues for label in filter(None, d.labels) for v in label.get("movie", ())}
    finder, spelt, changed = MentionFinder(old), {words_of(title): title for title in old}, []
    for dialogue in dialogues:
        mentions = (found for m in dialogue.messages for found in finder.find(m.content))
        said = dict.fromkeys(mention.words for mention in mentions)
        changed.append(rewritten(dialogue, finder, {w: (spelt[w], next(titles)) for w in said}))
    return changed


def main(argv: Sequence[str] | None = None) -> None:
    """Print a row for each tracker, with its errors counted by slot and kind."""
    parser = make_parser("pipelines.papers.retitled", __doc__)
    parser.add_argument("trackers", nargs="+", help="trackers that were trained on Sim-M")
    parser.add_argument("--num-beams", type=int, help="(default: the tracker's own decoding)")
    options = parser.parse_args(argv)
    folder = output_folder(options)
    dialogues = retitled(
        Corpora(options.data_root, quick=options.quick).read("sim-m", "validation")
    )
    rows = Rows(folder, "retitled", {"split": "validation, retitled", "protocol": "exact"})
    for tracker in options.trackers:
        load = cache(partial(load_pipeline, tracker))
        weights = [weights_digest(network.model) for network in load().checkpoint.networks]
        key = [weights, load().checkpoint.config, options.num_beams, dialogues]
        file = folder / f"{digest(key)}.jsonl"
        predict_into(file, load, dialogues, num_beams=options.num_beams)
        tracked = Tracked(dialogues, file, load)
        errors = Counter(
            f"{slot} {fault.kind}"
            for verdict in tracked.judged.verdicts
            for slot, fault in verdict.faults.items()
        )
        figures = {
            "JGA": measures.joint_goal_accuracy(tracked),
            "generator's best": measures.of_best(tracked, k=1, reranked=False),
            "upper bound": measures.of_best(tracked, k=sys.maxsize, reranked=False),
        }
        values = {name: measured.value for name, measured in figures.items()}
        rows.add({"tracker": tracker, **values, "errors": dict(errors.most_common())})


if __name__ == "__main__":
    main()

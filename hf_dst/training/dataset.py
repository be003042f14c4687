"""The dialogues and the slots that a run trains and validates on."""

import hashlib
import json
import logging
import random
from collections import Counter
from dataclasses import dataclass
from functools import partial

from hf_dst.corpora import Source, open_corpus
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.list_labels import with_lists
from hf_dst.data.slots import Schema, domain_of
from hf_dst.errors import InputError, unknown_name
from hf_dst.schema import domains_in, infer_schema, read_schema
from hf_dst.training.arguments import TrackerTrainingArguments

logger = logging.getLogger(__name__)

_ENOUGH_TO_VALIDATE = 30
_FEW_DIALOGUES = 300
"""With fewer, the held-out ones are too large a part to be left out of training for good."""


@dataclass(frozen=True)
class TrainingData:
    """The labelled dialogues of a run.

    Args:
        train: The dialogues to train on.
        validation: The dialogues that choose the best model and the decoding settings.
        schema: The slots to track.
        may_train_on_validation: Whether the validation dialogues were held out from a few
            training dialogues, of which the user asked for no sample.
    """

    train: list[Dialogue]
    validation: list[Dialogue]
    schema: Schema
    may_train_on_validation: bool = False

    @property
    def turns(self) -> int:
        """The number of labelled training turns."""
        return sum(label is not None for dialogue in self.train for label in dialogue.labels)

    def digest(self) -> str:
        """A hash of all the data, by which a resumed run knows that it has the same."""
        digest = hashlib.sha256(f"{len(self.train)}{self.schema.model_dump_json()}".encode())
        for dialogue in (*self.train, *self.validation):
            digest.update(json.dumps(dialogue.to_record()).encode())
        return digest.hexdigest()


def load_training_data(
    source: Source, args: TrackerTrainingArguments, schema: Schema | None = None
) -> TrainingData:
    """Read, filter and split the data. The test split is never read.

    Args:
        source: Anything that `open_corpus` reads.
        args: They choose the schema, the domains and the samples.
        schema: It takes the place of the file that `args` names.

    Returns:
        The training and validation dialogues, and their slots.

    Raises:
        InputError: If there are too few labels, an id repeats, or the labels do not fit the schema.
    """
    corpus = open_corpus(source)
    seed = args.seed if args.data_seed is None else args.data_seed
    if schema is None and args.schema is not None:
        schema = read_schema(args.schema)
    slots = None if schema is None else schema.names
    read = partial(corpus.read, slots=slots, blank_means_empty=args.blank_means_empty)
    train = _labelled(list(read("train" if corpus.splits else None)), "training")
    domains = domains_in(train)
    for name in (*args.domains, *args.exclude_domains):
        if name not in domains:
            raise unknown_name("domain", name, domains)
    train = _select_domains(train, args)
    if "validation" in corpus.splits:
        validation = _select_domains(_labelled(list(read("validation")), "validation"), args)
    else:
        train, validation = _hold_out(train, args.validation_fraction, seed)
    if not train or not validation:
        raise InputError("The chosen domains leave no dialogues to train or to validate on.")

    count = args.train_dialogues or max(1, round((args.train_fraction or 1) * len(train)))
    if count > len(train):
        raise InputError(
            f"train_dialogues is {count}, but only {len(train)} are there to train on."
        )
    train, _ = _split(train, count, f"{seed}/few-shot")
    validation, _ = _split(validation, args.max_validation_dialogues, f"{seed}/validation")
    schema = _schema(train, validation, schema, args)
    train, validation = ([with_lists(d, schema) for d in part] for part in (train, validation))
    is_sample = bool(args.train_dialogues or args.train_fraction)
    is_few = len(train) + len(validation) < _FEW_DIALOGUES
    reusable = is_few and not is_sample and "validation" not in corpus.splits
    return TrainingData(train, validation, schema, reusable)


def _labelled(dialogues: list[Dialogue], split: str) -> list[Dialogue]:
    if repeated := [name for name, n in Counter(d.id for d in dialogues).items() if n > 1]:
        raise InputError(
            f"The {split} data has {len(repeated)} id(s) that are used more than once; "
            f"the first is {repeated[0]!r}."
        )
    if not any(any(dialogue.labels) for dialogue in dialogues):
        raise InputError(f"The {split} data has no labels: no user message has a 'state'.")
    labelled = [d for d in dialogues if any(label is not None for label in d.labels)]
    if left_out := len(dialogues) - len(labelled):
        logger.warning("Unlabelled dialogues left out of the %s data: %d.", split, left_out)
    return labelled


def _hold_out(
    dialogues: list[Dialogue], fraction: float | None, seed: int
) -> tuple[list[Dialogue], list[Dialogue]]:
    if len(dialogues) < 2:
        raise InputError("Training needs at least two labelled dialogues: one is held out.")
    fraction = fraction or min(max(_ENOUGH_TO_VALIDATE / len(dialogues), 0.1), 0.2)
    count = min(len(dialogues) - 1, max(1, round(fraction * len(dialogues))))
    validation, train = _split(dialogues, count, f"{seed}/hold-out")
    return train, validation


def _split(
    dialogues: list[Dialogue], count: int | None, seed: str
) -> tuple[list[Dialogue], list[Dialogue]]:
    """A sample and the rest. With one seed, a larger sample holds every smaller one."""
    order = random.Random(seed).sample(range(len(dialogues)), len(dialogues))
    chosen = set(order[:count])
    return (
        [dialogue for at, dialogue in enumerate(dialogues) if at in chosen],
        [dialogue for at, dialogue in enumerate(dialogues) if at not in chosen],
    )


def _in_scope(slot: str, args: TrackerTrainingArguments) -> bool:
    domain = domain_of(slot)
    return domain not in args.exclude_domains and (not args.domains or domain in args.domains)


def _select_domains(dialogues: list[Dialogue], args: TrackerTrainingArguments) -> list[Dialogue]:
    """Drop the dialogues that use an excluded domain, and keep only the chosen domains' slots."""
    kept = [d for d in dialogues if domains_in([d]).isdisjoint(args.exclude_domains)]
    if not args.domains:
        return kept
    return [
        dialogue.keeping(lambda slot: _in_scope(slot, args))
        for dialogue in kept
        if not domains_in([dialogue]).isdisjoint(args.domains)
    ]


def _schema(
    train: list[Dialogue],
    validation: list[Dialogue],
    given: Schema | None,
    args: TrackerTrainingArguments,
) -> Schema:
    inferred = infer_schema(train, given)
    if given is None:
        if not inferred.slots:
            raise InputError("No slot is set in the dialogues that were chosen for training.")
        return inferred
    try:
        used = (*inferred.slots, *infer_schema(validation, given).slots)
        given.check_values((slot.name, value) for slot in used for value in slot.all_values)
    except InputError as error:
        name = f"schema {args.schema}" if args.schema else "the schema"
        raise InputError(f"The labels do not fit {name}. {error}") from None
    scoped = Schema(slots=tuple(slot for slot in given.slots if _in_scope(slot.name, args)))
    return scoped.extended(inferred.slots)

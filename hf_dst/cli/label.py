"""`hf-dst label`: writes a tracker's guesses as a table, for a person to correct."""

import argparse
import heapq
import os
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout, suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hf_dst.atomic import atomic_write, writable_target
from hf_dst.cli.tracking_options import add_tracking_options, open_pipeline
from hf_dst.config import READER
from hf_dst.corpora import Corpus, open_corpus
from hf_dst.corpora.io.files import is_pipe
from hf_dst.corpora.writing import TABLE_FORMATS, check_table, write_dialogues
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Schema
from hf_dst.data.state import fold, parse_label
from hf_dst.errors import InputError

if TYPE_CHECKING:
    from hf_dst.pipeline import DialogueStateTrackingPipeline

_DOUBT_TO_MARK = 0.1
"""A cell is highlighted from this probability of an error. It is low, as a look costs little."""
_READER_CANDIDATES = 32
"""The reader keeps one state by default. More cost no further pass, and show what it nearly set."""


class _Guess(NamedTuple):
    """A chat with the tracker's states as its labels."""

    dialogue: Dialogue
    doubt: float
    """The sum over its cells, which estimates how many of them are wrong."""
    doubtful_cells: list[tuple[str, int, str]]
    """Each is the chat's id, a user turn and a slot."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("data", metavar="DATA", help="the chats; - reads standard input")
    parser.add_argument("--split", help="the split to label, where DATA has several")
    parser.add_argument("--output", required=True, metavar="FILE", help="an .xlsx, .csv or .tsv")
    parser.add_argument(
        "--chats",
        type=int,
        default=25,
        metavar="N",
        help="how many of the most doubtful chats to write (default: %(default)s)",
    )
    parser.add_argument(
        "--labelled",
        metavar="FILE",
        help="chats that you have corrected already: they are copied, and not guessed again",
    )
    parser.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")
    add_tracking_options(parser)


def run(arguments: argparse.Namespace) -> None:
    """Write the tracker's guesses as a table for you to correct and then train on."""
    if arguments.chats < 1:
        raise InputError("--chats must be at least 1.")
    kind = Path(arguments.output).suffix.lower().removeprefix(".")
    if kind not in TABLE_FORMATS:
        raise InputError(f"{arguments.output}: Its name must end in .xlsx, .csv or .tsv.")
    _checked_output(arguments)
    corpus = open_corpus(arguments.data)
    earlier = None if arguments.labelled is None else open_corpus(arguments.labelled)
    with redirect_stdout(sys.stderr):  # libraries such as DeepSpeed log to standard output
        pipeline = open_pipeline(arguments)
        schema = pipeline.schema_for()
        kept = [] if earlier is None else _labelled_chats(earlier, schema)
        chats = _still_to_label(_read_chats(corpus, arguments, schema), kept)
        check_table([*chats, *kept], kind, schema)
        every_guess = _guesses(pipeline, chats, arguments)
        guesses = heapq.nlargest(arguments.chats, every_guess, key=lambda guess: guess.doubt)

    dialogues = [*(guess.dialogue for guess in guesses), *kept]
    marked = [cell for guess in guesses for cell in guess.doubtful_cells]
    # The path is checked again, as tracking can take minutes.
    with atomic_write(_checked_output(arguments)) as draft, draft.open("wb") as file:
        write_dialogues(dialogues, file, kind, schema, marked)
    counts = f"the tracker's guesses for {len(guesses):,} of {len(chats):,} chats"
    summary = f"Wrote {arguments.output}: {counts}, the most doubtful first."
    if kept:
        summary += f" Below them are the {len(kept):,} that you had labelled."
    if len(guesses) < len(chats):
        summary += " The rest are left out, so that nothing is trained on unchecked; see --chats."
    print(summary, _next_steps(arguments, kind, schema), sep="\n\n", file=sys.stderr)


def _checked_output(arguments: argparse.Namespace) -> Path:
    """The file to write, which is no input, and is new unless `--overwrite` was given."""
    name, target = arguments.output, writable_target(arguments.output)
    for source in filter(None, (arguments.data, arguments.labelled, arguments.schema)):
        with suppress(OSError):  # a corpus's name is no path
            read = os.fstat(0) if source == "-" else Path(source).expanduser().stat()
            places = filter(Path.exists, (target, *target.parents))
            if any(os.path.samestat(read, place.stat()) for place in places):
                raise InputError(f"{name}: It is, or is in, the input {source}. Write elsewhere.")
    if target.exists() and not target.is_file():
        raise InputError(f"{name}: It exists and is not a file. Choose another name.")
    if target.exists() and not arguments.overwrite:
        raise InputError(
            f"{name}: It exists, and may hold corrections. Choose another name, or pass "
            "--overwrite."
        )
    return target


def _labelled_chats(corpus: Corpus, schema: Schema) -> list[Dialogue]:
    if kept := [chat for chat in corpus.read(slots=schema.names) if chat.is_labelled]:
        return kept
    raise InputError(f"{corpus.name}: It was given as --labelled, but has no labels.")


def _read_chats(corpus: Corpus, arguments: argparse.Namespace, schema: Schema) -> list[Dialogue]:
    """Read DATA. Its labels are read only to say that they go unused, so faulty ones may pass."""

    def name_unread_columns(remark: str) -> None:
        if "left out" in remark:  # the other remarks are on labels, which do not matter here
            print(remark, file=sys.stderr)

    try:
        chats = list(corpus.read(arguments.split, slots=schema.names, warn=name_unread_columns))
    except InputError as error:
        if is_pipe(arguments.data):  # it cannot be read again
            raise
        chats = list(corpus.read(arguments.split, labels=False))
        print(
            f"The labels in {corpus.name} are not used, and have a fault: {error}", file=sys.stderr
        )
    return chats


def _still_to_label(chats: Sequence[Dialogue], kept: Sequence[Dialogue]) -> list[Dialogue]:
    """The chats with a user turn whose id and text no kept chat has, without their labels."""

    def text(chat: Dialogue) -> tuple[str, ...]:
        return tuple(fold(message.content) for message in chat.messages)

    ids, texts = {chat.id for chat in kept}, set(map(text, kept))
    chats = [c for c in chats if c.labels and c.id not in ids and text(c) not in texts]
    if not chats:
        raise InputError("No chat is left to label: each is in --labelled, or has no user message.")
    if count := sum(chat.is_labelled for chat in chats):
        print(
            f"Chats that have labels already: {count:,}. Those labels are not used or copied. To "
            "keep them in place of guesses, also pass their file as --labelled.",
            file=sys.stderr,
        )
    return [chat.with_labels([None] * len(chat.labels)) for chat in chats]


def _guesses(
    pipeline: "DialogueStateTrackingPipeline",
    chats: Sequence[Dialogue],
    arguments: argparse.Namespace,
) -> Iterator[_Guess]:
    from tqdm.auto import tqdm

    from hf_dst.tracking.doubt import doubts

    config, slots = pipeline.checkpoint.config, pipeline.schema_for().names
    # Any other tracker keeps its own settings, as more candidates could change its states.
    is_plain_reader = config.proposer == READER and config.reranker is None
    is_chosen = arguments.num_candidates or arguments.num_beams
    options = {"num_candidates": _READER_CANDIDATES} if is_plain_reader and not is_chosen else {}
    predictions = pipeline.predict(chats, **options)
    for chat in tqdm(chats, desc="Tracking", unit=" chats", disable=None):
        turns = list(islice(predictions, len(chat.labels)))
        cells = {
            (chat.id, turn.turn, slot): doubt
            for turn in turns
            for slot, doubt in doubts(turn, slots).items()
        }
        yield _Guess(
            chat.with_labels(parse_label(turn.state) for turn in turns),
            sum(cells.values()),
            [cell for cell, doubt in cells.items() if doubt >= _DOUBT_TO_MARK],
        )


def _next_steps(arguments: argparse.Namespace, kind: str, schema: Schema) -> str:
    where_to_look = (
        "Yellow cells are doubtful, empty ones too, but any other may also be wrong."
        if kind == "xlsx"
        else "A spreadsheet program may change values such as 007 in this file. An .xlsx keeps "
        "them, and marks the doubtful cells."
    )
    # Without the schema, training would lose its descriptions, types and allowed values.
    declares = any(s.description or s.type != "text" or s.values or s.pattern for s in schema.slots)
    schema_file = arguments.schema or ("SCHEMA" if declares else None)
    command = ["hf-dst", "train", "--data", arguments.output, "--output-dir", "DIR"]
    command += ["--schema", schema_file] if schema_file else []
    return (
        "Training takes every chat in this file as right. Correct each guessed chat, and delete "
        "the rows of any that you do not check.\n"
        "On a user's row, a filled cell sets the slot, an empty cell keeps its value, and none "
        "clears it. A chat that sets nothing needs a none on its first user row.\n"
        f"{where_to_look}\n\n"
        f"Then: {shlex.join(command)}"
    )

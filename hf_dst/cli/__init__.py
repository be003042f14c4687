"""The `hf-dst` command. Its modules import torch only once a command needs a model."""

import argparse
import os
import sys
from collections.abc import Sequence

from hf_dst import __version__
from hf_dst.cli import chat, check, convert, evaluate, push, report, serve, track, train
from hf_dst.errors import InputError

_COMMANDS = (track, train, evaluate, report, chat, serve, push, convert, check)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="hf-dst", description="Dialogue state tracking.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in _COMMANDS:
        command.add_parser(commands)
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        arguments = parser.parse_args(train.gather_settings(words))
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has what it wanted; stop Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        print(f"hf-dst: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0

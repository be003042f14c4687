"""The `hf-dst` command. Its modules import torch only once a command needs a model."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from hf_dst import __version__, distributed
from hf_dst.cli import (
    chat,
    check,
    configs,
    convert,
    evaluate,
    label,
    push,
    report,
    serve,
    track,
    train,
)
from hf_dst.cli.tracking_options import help_to_track
from hf_dst.errors import InputError

_COMMANDS = (track, label, train, evaluate, report, chat, serve, push, convert, check, configs)
"""Each is a module with `add_arguments` and `run`, whose docstring is its line in `--help`."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if distributed.size() > 1:  # or every process would print the usage
            raise InputError(message)
        super().error(message)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one `hf-dst` command. Results go to standard output, and all else to standard error.

    Args:
        argv: The words after `hf-dst`; by default those of the process.

    Returns:
        The exit status: 0, 1 for bad input, 130 for Ctrl-C, or 141 for a closed pipe.
    """
    parser = _Parser(prog="hf-dst", description="Dialogue state tracking.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in _COMMANDS:
        name, summary = command.__name__.rpartition(".")[2], command.run.__doc__
        own = commands.add_parser(name, help=summary, description=summary)
        own.set_defaults(run=command.run)
        command.add_arguments(own)
    words = list(sys.argv[1:] if argv is None else argv)
    with distributed.failing_together() as give_cause:
        try:
            _run(parser.parse_args(train.gather_settings(words)))
            sys.stdout.flush()
        except BrokenPipeError:
            # The reader, such as `head`, closed the pipe. Keep Python from reporting it at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            give_cause("")
            return 141
        except (InputError, OSError) as error:
            give_cause(f"hf-dst: {error}")
            return 1
        except KeyboardInterrupt:
            give_cause("")
            return 130
    return 0


def _run(arguments: argparse.Namespace) -> None:
    """Under a launcher, the main process runs the command and the others help it to track."""
    if distributed.size() == 1 or arguments.run is train.run:
        arguments.run(arguments)
    elif arguments.run not in (track.run, evaluate.run, report.run):
        raise InputError("Only train, track, evaluate and report run on several processes.")
    elif distributed.is_main():
        arguments.run(arguments)
    elif getattr(arguments, "predictions", None) is None:
        help_to_track(arguments)

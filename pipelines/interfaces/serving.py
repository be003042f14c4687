"""The server under one client and under many, and then a soak with many schemas."""

import random
from argparse import Namespace
from collections.abc import Iterator
from itertools import count

from pipelines import benchmark_server
from pipelines.interfaces.turns import schema_of
from pipelines.interfaces.workload import OWN, Row, Workload
from pipelines.reader import written

_CLIENTS = 16
_OTHER_SCHEMAS = 0.3
"""The share of the soak's requests that have a schema which no other request has."""


def serve(workload: Workload) -> Iterator[Row]:
    """A row for each checkout, and one for this checkout's soak."""
    options = workload.options
    settings = Namespace(model=None, clients=_CLIENTS, threads=options.threads)
    for name, folder in workload.checkouts.items():
        with benchmark_server.running(settings, folder) as server:
            bodies = benchmark_server.live_requests(server, workload.dialogues(16))
            random.Random(options.seed).shuffle(bodies)
            server.ask(bodies[:_CLIENTS], _CLIENTS)  # a first crowd loads the workers
            row = benchmark_server.compare(server, bodies, _CLIENTS, count(1))
            yield {"code": name, **row, "resident_megabytes": server.resident_megabytes()}
            if name == OWN and (requests := 20 if options.quick else options.requests):
                mixed = _with_other_schemas(bodies, requests, random.Random(options.seed))
                yield {"code": name, **benchmark_server.soak(server, mixed, requests, _CLIENTS)}


def _with_other_schemas(
    bodies: list[benchmark_server.Body], requests: int, rng: random.Random
) -> list[benchmark_server.Body]:
    chats = written.chats_of(written.businesses("choose"))

    def other(number: int) -> benchmark_server.Body:
        chat = rng.choice(chats)
        first, *rest = chat.schema.slots
        renamed = first.model_copy(update={"name": f"{first.name} {number}"})
        opening = next(m.content for m in chat.dialogue.messages if m.role == "user")
        messages = [{"role": "user", "content": opening}]
        return {"messages": messages, "schema": schema_of([renamed, *rest])}

    return [
        other(at) if rng.random() < _OTHER_SCHEMAS else rng.choice(bodies) for at in range(requests)
    ]

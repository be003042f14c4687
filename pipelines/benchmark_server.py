"""The real server on loopback: many clients against one, and then a soak.

    python -m pipelines.benchmark_server --model CHECKPOINT --data CORPUS --output-dir DIR

Run it alone, on Linux. It ends with status 1 if a state differs or an answer is lost.
"""

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any

from hf_dst.data.dialogue import Dialogue
from hf_dst.server.limits import Limits
from pipelines.benchmark import as_chat, benchmark_parser, choose_workload, timed
from pipelines.common import machine
from pipelines.common.script import Rows, output_folder, refuse_other_processes, say_cost

Body = dict[str, Any]

_SOAK_STAGES = 10
_TIMEOUT_SECONDS = 300


@dataclass(frozen=True)
class Server:
    """A running `hf-dst serve`.

    Attributes:
        port: Its port on the loopback address.
        pid: Its process.
    """

    port: int
    pid: int

    def ask(self, bodies: Sequence[Body], clients: int) -> list[tuple[float, Body | None]]:
        """Send requests from several clients at once. Each sends its next when it has an answer.

        Args:
            bodies: The requests.
            clients: The number of connections.

        Returns:
            The seconds and the answer of each request, in order. A lost answer is None.
        """
        answers: dict[int, tuple[float, Body | None]] = {}
        waiting, lock = enumerate(bodies), threading.Lock()

        def client(_: int) -> None:
            with closing(HTTPConnection("127.0.0.1", self.port, _TIMEOUT_SECONDS)) as connection:
                while True:
                    with lock:
                        at, body = next(waiting, (0, None))
                    if body is None:
                        return
                    answers[at] = timed(post, connection, body)

        with ThreadPoolExecutor(clients) as pool:
            list(pool.map(client, range(clients)))
        return [answers[at] for at in range(len(bodies))]

    def resident_megabytes(self) -> float:
        """The server's resident memory."""
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return round(pages * os.sysconf("SC_PAGE_SIZE") / 2**20, 1)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the benchmark. Returns 1 if a state differs or an answer is lost, and else 0."""
    parser = benchmark_parser("pipelines.benchmark_server", __doc__, dialogues=40)
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--rounds", type=int, default=3, help="of one client against many")
    parser.add_argument("--requests", type=int, default=10_000, help="in the soak")
    options = parser.parse_args(argv)
    refuse_other_processes()
    say_cost(options, (options.requests + 15 * options.dialogues * options.rounds) / 600)
    if options.quick:
        options.rounds, options.requests = 1, 20
    dialogues = choose_workload(options, "update")
    about = machine.describe(options.threads) | {"seed": options.seed}
    rows = Rows(output_folder(options), "server", about)
    with running(options) as server:
        bodies = live_requests(server, dialogues)
        random.Random(options.seed).shuffle(bodies)
        server.ask(bodies[: options.clients], options.clients)  # a first crowd loads the workers
        faults, runs = 0, count(1)
        for _ in range(options.rounds):
            row = compare(server, bodies, options.clients, runs)
            faults += row["lost"] + row["different_states"]
            rows.add(row)
        if options.requests:
            row = soak(server, bodies, options.requests, options.clients)
            faults += row["lost"]
            rows.add(row)
    return 1 if faults else 0


@contextmanager
def running(options: argparse.Namespace, checkout: Path | None = None) -> Iterator[Server]:
    """Start the server on a free port, perhaps with another checkout's code, and stop it after."""
    command = [sys.executable, "-m", "hf_dst", "serve", "--port", "0", "--device", "cpu"]
    command += ["--max-queue", str(max(Limits.queue, options.clients))]
    command += ["--model", options.model] if options.model else []
    environment = os.environ | {"OMP_NUM_THREADS": str(options.threads)}
    environment |= (
        {"PYTHONSAFEPATH": "1", "PYTHONPATH": str(checkout.resolve())} if checkout else {}
    )
    environment.pop("HF_DST_API_KEY", None)
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr is not None
            for line in process.stderr:
                if address := re.match(r"Serving on http://127\.0\.0\.1:(\d+)", line):
                    break
                sys.stderr.write(line)
            else:
                sys.exit("The server did not start.")
            log = threading.Thread(target=sys.stderr.writelines, args=[process.stderr], daemon=True)
            log.start()
            yield Server(int(address[1]), process.pid)
        finally:
            process.terminate()


def post(connection: HTTPConnection, body: Body) -> Body | None:
    """The server's answer to one request, or None if it failed."""
    try:
        connection.request(
            "POST", "/track", json.dumps(body).encode(), {"Content-Type": "application/json"}
        )
        response = connection.getresponse()
        answer = response.read()
    except (OSError, HTTPException):
        connection.close()
        return None
    return json.loads(answer) if response.status == 200 else None


def live_requests(server: Server, dialogues: Sequence[Dialogue]) -> list[Body]:
    """What a bot would send on each user turn, with the server's own last answer."""
    bodies = []
    for chat in map(as_chat, dialogues):
        last: Body = {"state": {}, "confidence": {}}
        for at, message in enumerate(chat):
            if message["role"] == "user":
                body = {"messages": chat[: at + 1], "previous_state": last["state"]}
                bodies.append(body | {"previous_confidence": last["confidence"]})
                last = server.ask(bodies[-1:], 1)[0][1] or sys.exit("The server refused a turn.")
    return bodies


def compare(
    server: Server, bodies: Sequence[Body], clients: int, runs: Iterator[int]
) -> dict[str, Any]:
    """Send the same requests from one client and from many, and compare speed and answers."""
    row: dict[str, Any] = {"requests": len(bodies), "clients": clients}
    answers = []
    for name, number in (("one", 1), ("many", clients)):
        spaces = next(runs)
        took, asked = timed(server.ask, [spaced(body, spaces) for body in bodies], number)
        row[f"{name}_per_second"] = len(bodies) / took
        row[f"{name}_median_seconds"] = statistics.median(seconds for seconds, _ in asked)
        answers.append([answer for _, answer in asked])
    pairs = [(one, many) for one, many in zip(*answers, strict=True) if one and many]
    return row | {
        "throughput_ratio": row["many_per_second"] / row["one_per_second"],
        "lost": sum(answer is None for run in answers for answer in run),
        "different_states": sum(one["state"] != many["state"] for one, many in pairs),
        "largest_confidence_difference": max(
            (
                abs(confidence - many["confidence"].get(slot, confidence))
                for one, many in pairs
                for slot, confidence in one["confidence"].items()
            ),
            default=0.0,
        ),
    }


def soak(server: Server, bodies: Sequence[Body], requests: int, clients: int) -> dict[str, Any]:
    """Send many different requests, and note the server's memory after each tenth of them."""
    numbered = (made_new(body, at) for at, body in enumerate(islice(cycle(bodies), requests)))
    memory, done, lost = {0: server.resident_megabytes()}, 0, 0
    started = time.perf_counter()
    while stage := list(islice(numbered, -(-requests // _SOAK_STAGES))):
        lost += sum(answer is None for _, answer in server.ask(stage, clients))
        done += len(stage)
        memory[done] = server.resident_megabytes()
    return {
        "soak_requests": done,
        "lost": lost,
        "per_second": done / (time.perf_counter() - started),
        "resident_megabytes": memory,
    }


def spaced(body: Body, spaces: int) -> Body:
    """The request with trailing spaces: the same to the model, but new to the caches."""
    messages = [said | {"content": said["content"] + " " * spaces} for said in body["messages"]]
    return body | {"messages": messages}


def made_new(body: Body, number: int) -> Body:
    """The request with a last message that no cache has seen, as in real traffic."""
    *earlier, last = body["messages"]
    return body | {"messages": [*earlier, last | {"content": f"{last['content']} #{number}"}]}


if __name__ == "__main__":
    sys.exit(main())

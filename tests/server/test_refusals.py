import json
import random
import socket
from collections import Counter

import pytest

from hf_dst.server.logs import private_log
from tests import tiny

THAI = {"messages": [{"role": "user", "content": "i want thai food"}]}
KEY = "a-key-made-for-this-test"
SECRET = "my card is 4929"

ODD_VALUES = [
    *(b"null", b"true", b"0", b"-1", b"3", b"2.5", b"1e999", b"-1e999", b"NaN", b"Infinity"),
    *(b"9" * digits for digits in (30, 400, 4300, 4301, 50_000)),
    *(b'""', b'" "', b'"user"', b'"\\ud800"', b'"\\udc00\\ud800"', b'"\\u0000"', b'"\xff\xfe"'),
    *(b'"\xed\xa0\x80"', '"寿司 </s> [USER] \\u202e"'.encode(), b'"' + b"x " * 600 + b'"'),
    *(b"[]", b"{}", b"[[]]", b"[null]", b'["a", "b"]', b'{"": ""}', b'{"a": 1, "A": 2}'),
    *(b'[{"type": "text", "text": 1}]', b'{"messages": []}', b'{"food": {"food": 1}}'),
    *(b"[" * depth + b"]" * depth for depth in (190, 5000)),
]
TEMPLATE = (
    b'{"messages": [{"role": %b, "content": %b, "state": %b, "services": %b}, %b], '
    b'"previous_state": {%b: %b}, "previous_confidence": {%b: %b}, "num_beams": %b, '
    b'"num_candidates": %b, "rerank": %b, "engine": %b, "batch_size": %b, %b: %b}'
)
SOUND = [b'"user"', b'"on friday"', b"{}", b"[]", b'{"role": "bot", "content": "thanks"}']
SOUND += [b'"food"', b'"thai"', b'"food"', b"0.5", b"2", b"2", b"true", b'"auto"', b"1"]
SOUND += [b'"rerank"', b"true"]
FIELDS = [b'"messages"', b'"previous_state"', b'"previous_confidence"']


def malformed_bodies(rng):
    for at in range(len(SOUND)):
        for odd in ODD_VALUES:
            yield TEMPLATE % (*SOUND[:at], odd, *SOUND[at + 1 :])
    for odd in ODD_VALUES:
        yield odd
        yield from (TEMPLATE % (*SOUND[:-2], field, odd) for field in FIELDS)
    for _ in range(150):
        body = bytearray(TEMPLATE % tuple(SOUND))
        at = rng.randrange(len(body))
        body[at : at + rng.randrange(4)] = rng.randbytes(rng.randrange(3))
        yield bytes(body)


def test_no_malformed_body_gives_a_500(start):
    client, statuses = start(), Counter()
    assert client.send(TEMPLATE % tuple(SOUND))[0] == 200
    for body in malformed_bodies(random.Random(0)):
        status, answer = client.send(body)
        statuses[status] += 1
        assert "state" in answer if status == 200 else len(answer["detail"]) <= 501, body[:400]
        assert status < 500, body[:400]
    assert set(statuses) == {200, 400, 422}


def test_each_limit_holds_at_its_edge(start):
    client = start(turns=3, beams=4, body_bytes=2000)
    turns, body = [tiny.user("hello")] * 4, json.dumps(THAI).encode()
    cases = [
        ({"messages": turns[:3]}, 200, ""),
        ({"messages": turns}, 422, "4 user turns"),
        ({"messages": turns, "previous_state": {}}, 200, ""),
        (THAI | {"num_beams": 4}, 200, ""),
        (THAI | {"num_beams": 5}, 422, "limit of 4"),
        (THAI | {"num_candidates": 5}, 422, "limit of 4"),
        (THAI | {"previous_state": {"day": "x" * 1000}}, 200, ""),
        (THAI | {"previous_state": {"day": "x" * 1001}}, 422, "1,000 characters"),
        (THAI | {"num_beam": 1}, 422, "Did you mean 'num_beams'"),
        (THAI | {"num_beams": True}, 422, "num_beams"),
        (THAI | {"previous_confidence": {}}, 422, "needs the previous_state"),
        ({"messages": [THAI["messages"]]}, 422, "must be an object"),
        ({}, 422, "messages"),
        (b"[" * 200 + b"]" * 200, 422, "must be an object"),
        (b"[" * 300 + b"]" * 300, 400, "recursion limit"),
        (body.ljust(2000), 200, ""),
        (body.ljust(2001), 413, "2,000 bytes"),
        (iter([body, b" " * (2000 - len(body))]), 200, ""),
        (iter([body, b" " * (2001 - len(body))]), 413, "2,000 bytes"),
    ]
    for request, expected, words in cases:
        status, answer = client.send(request)
        assert status == expected, request
        assert words in answer.get("detail", "")
    # A client that sends all before it reads must get the answer, not a reset.
    assert client.send(b" " * 20_000_000, {"Connection": "close"})[0] == 413


def test_a_body_that_never_comes_is_not_waited_for(start):
    client = start(body_seconds=0.05, queue=1)
    assert client.send(b"{", {"Content-Length": str(10**12)})[0] == 413
    assert client.send(b"{", {"Content-Length": "100"})[0] == 408
    assert client.send(THAI)[0] == 200


def test_a_web_page_cannot_use_a_server_without_a_key(start):
    client = start()
    for host in ("localhost", "LOCALHOST:80", "127.0.0.1:1", "[::1]:8000"):
        assert client.send(THAI, {"Host": host})[0] == 200
    for host in ("page.example", "localhost.example", "127.0.0.1.example:80", "[", ""):
        assert client.send(THAI, {"Host": host})[0] == 403
    for kind in ("text/plain", "text/plain; application/json", "multipart/form-data", ""):
        assert client.send(THAI, {"Content-Type": kind})[0] == 415
    assert client.send(THAI, {"Content-Type": "Application/JSON; charset=utf-8"})[0] == 200
    preflight = {"Origin": "http://page.example", "Access-Control-Request-Method": "POST"}
    assert client.send(None, preflight, "OPTIONS")[0] == 405


def test_a_key_is_required_once_there_is_one(start):
    client = start(key=KEY)
    assert client.send(THAI)[0] == 401
    for wrong in (
        KEY,
        f"Basic {KEY}",
        f"Bearer {KEY[:-1]}",
        f"Bearer {KEY}x",
        "Bearer é",
        "Bearer",
    ):
        assert client.send(THAI, {"Authorization": wrong})[0] == 401
    assert client.send(THAI, {"Authorization": f"Bearer {KEY}", "Host": "bot.example"})[0] == 200
    assert client.get("/health", {"Host": "bot.example"})[0] == 200
    assert client.get("/openapi.json")[1]["paths"]["/track"]["post"]["security"]


@pytest.mark.parametrize("engine", ["auto", "transformers"])
def test_the_log_holds_no_conversation_even_of_a_fault(start, capsys, engine):
    def broken(*_):
        raise RuntimeError(SECRET)

    client = start(options={"engine": engine})
    with private_log():
        assert client.send({"messages": [{"role": SECRET}]}, path="/track?card=4929")[0] == 422
        with socket.create_connection(("127.0.0.1", client.port), 30) as connection:
            connection.sendall(
                b"POST /track HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
            )
            assert b" 415 " in connection.recv(4096)
            connection.sendall(f"{SECRET}\r\n".encode())  # no chunk: the HTTP parser quotes it
            while connection.recv(4096):
                pass
        client.generator.generate = broken
        status, answer = client.send({"messages": SECRET})
        del client.generator.generate
        assert client.send(THAI)[0] == 200
    log = capsys.readouterr().err
    assert status == 500
    assert "in broken" in log
    assert "RuntimeError" in log
    assert "4929" not in log + str(answer)

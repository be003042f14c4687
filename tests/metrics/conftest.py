import socket

import pytest


@pytest.fixture
def load(tmp_path, monkeypatch):
    """`evaluate.load` for a module's name; any use of the network fails the test."""
    import evaluate

    from hf_dst.metrics import metric_path

    attempts = []

    def refuse(*arguments, **_):
        attempts.append(arguments)
        raise OSError("offline")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    yield lambda name: evaluate.load(metric_path(name), cache_dir=str(tmp_path))
    assert not attempts

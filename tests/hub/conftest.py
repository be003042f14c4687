import pytest

from tests.hub.stand_in import stand_in


@pytest.fixture
def hub(tmp_path):
    with stand_in(tmp_path / "home") as running:
        yield running

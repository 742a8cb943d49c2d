import pytest
from servers import serving


@pytest.fixture(scope="session")
def server():
    with serving("--max-megabytes", "3") as running:
        yield running
        assert running.stop() == ""

import pytest

import xulase


@pytest.fixture
def read(tmp_path):
    def save_and_read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return xulase.read(path, **options)

    return save_and_read

import pytest

import xulase


@pytest.fixture
def read(tmp_path):
    def save_and_read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return xulase.read(path, **options)

    return save_and_read


@pytest.fixture
def blocks(read):
    """The kind and text of each block of a file."""

    def read_blocks(name, content):
        document = read(name, content)
        return [(block.kind, document.text[block.start : block.end]) for block in document.blocks]

    return read_blocks

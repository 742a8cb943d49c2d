"""What the docs point to exists: pages, headings, pictures and the project's own files."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = sorted(page for pattern in ("*.md", "docs/*.md", "examples/*.md") for page in ROOT.glob(pattern))
SOURCES = [
    path for pattern in ("python/**/*.py", "rust/*/src/**/*.rs", "training/**/*.py") for path in ROOT.glob(pattern)
]
CODE_BLOCK = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)")
PROJECT_PATH = re.compile(r"(?<![\w/.-])(?:benchmarks|docs|examples|python|rust|scripts|tests|training)/[\w./-]*[\w/]")


def prose(page):
    return CODE_BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    for path, anchor in LINK.findall(re.sub("`[^`]*`", "", prose(page))):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{path}#{anchor}"


def missing_paths(text):
    return [path for path in PROJECT_PATH.findall(text) if not (ROOT / path).exists()]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_paths_resolve(page):
    assert [*broken_links(page), *missing_paths(page.read_text("utf-8"))] == []


def test_the_pages_that_the_code_names_exist():
    named = {page for source in SOURCES for page in re.findall(r"docs/\w+\.md", source.read_text("utf-8"))}
    assert named
    assert missing_paths(" ".join(named)) == []


def test_nothing_says_to_install_by_name():
    """xulase is not on PyPI."""
    by_name = re.compile(r"""pip install (-\S+ )*["']?xulase(?![\w-]| ?@)""")
    assert [path.name for path in [*PAGES, *SOURCES] if by_name.search(path.read_text("utf-8"))] == []


def test_broken_links_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# `One` heading!\n[a](#one-heading) [b](page.md#two) ![c](gone.png) [d](https://example.org)")
    assert list(broken_links(page)) == ["page.md#two", "gone.png#"]
    assert missing_paths("`docs/api.md`, and docs/gone.md.") == ["docs/gone.md"]

"""Runs the shell and Python examples of README.md and docs/.

A page's blocks run in order, in one temporary folder that holds a copy of examples/. Its Python blocks share their
variables, and find `xulase` imported.

`sh`, `bash` and `python` blocks must succeed. In `console` and `pycon` blocks, what follows a `$` or `>>>` line is
also compared with the output, where `...` stands for anything. A line `<!-- not run -->` above a block keeps it from
running, as an install command needs.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import xulase

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^(<!-- not run[^\n]*-->\s*\n)?```(\w*)[^\n]*\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def shell(script):
    result = subprocess.run(
        ["bash", "-ec", script], stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False
    )
    assert result.returncode == 0, f"{script}\n{result.stderr}"
    return result.stdout


def console(session):
    for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        output = shell(command)
        assert not expected.strip() or doctest.OutputChecker().check_output(expected, output, FLAGS), output


def run_page(text, name):
    variables = {"__name__": "example", "xulase": xulase}
    for not_run, language, code in BLOCK.findall(text):
        if not_run:
            continue
        if language in ("sh", "bash", "shell"):
            shell(code)
        elif language == "console":
            console(code)
        elif language == "pycon" or (language == "python" and code.startswith(">>>")):
            test = doctest.DocTestParser().get_doctest(code, variables, name, name, 0)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
            variables = test.globs
        elif language == "python":
            exec(compile(code, name, "exec"), variables)


@pytest.fixture
def _workspace(tmp_path, monkeypatch):
    """`xulase` and `python` are those of the interpreter under test, whether or not its environment is active."""
    commands, folder = tmp_path / "bin", tmp_path / "work"
    commands.mkdir()
    folder.mkdir()
    for name, arguments in (("xulase", "-m xulase"), ("python", "")):
        (commands / name).write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} {arguments} "$@"\n')
        (commands / name).chmod(0o755)
    if (ROOT / "examples").is_dir():
        shutil.copytree(ROOT / "examples", folder / "examples")
    monkeypatch.setenv("PATH", str(commands), prepend=os.pathsep)
    monkeypatch.chdir(folder)


pytestmark = [pytest.mark.usefixtures("_workspace"), pytest.mark.skipif(os.name == "nt", reason="needs bash")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page):
    run_page(page.read_text(encoding="utf-8"), page.name)


@pytest.mark.parametrize(
    "block",
    ["sh\nfalse\ntrue", "console\n$ echo rain\nsnow", "python\nassert 1 > 2", "pycon\n>>> 1 + 1\n3"],
)
def test_a_wrong_example_fails_unless_it_is_marked(block):
    with pytest.raises(AssertionError):
        run_page(f"```{block}\n```\n", "page")
    run_page(f"<!-- not run -->\n```{block}\n```\n", "page")

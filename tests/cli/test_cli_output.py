import contextlib
import gzip
import json
import os
import select
import signal
import subprocess
import sys

import pytest

import xulase
from processes import PATIENCE, started
from sample_files import RIVER

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and terminals")
COMMAND = [sys.executable, "-m", "xulase"]
ROWS = (json.dumps({"text": RIVER}) + "\n").encode() * 2000


def test_the_output_file_gives_the_format_and_keeps_its_mode(run, save, tmp_path):
    path = tmp_path / save("out.json", "old")
    path.chmod(0o600)
    assert run("summarize", "-o", "out.json", stdin=RIVER).out == ""
    assert json.loads(path.read_text())["text"] == xulase.summarize(RIVER).text
    assert path.stat().st_mode & 0o777 == 0o600
    assert os.listdir(tmp_path) == ["out.json"]


def test_an_input_is_never_overwritten(run, save, tmp_path):
    name, words = save("in/a.txt", RIVER), save("words.txt", "river")
    (tmp_path / "link.txt").symlink_to(name)
    os.link(name, "twin.txt")
    for arguments in (
        [name, "-o", name],
        ["in", "-o", "./" + name],
        [name, "-o", "link.txt"],
        [name, "-o", "twin.txt"],
    ):
        assert "also an input" in run("summarize", *arguments, status=2).err
    run("summarize", name, "--stop-words", words, "-o", words, status=2)
    with open(name) as file:
        assert subprocess.run([*COMMAND, "summarize", "-o", name], stdin=file, check=False).returncode == 2
    assert (tmp_path / name).read_text() == RIVER


def test_redirecting_into_the_folder_being_read(save, tmp_path):
    save("in/a.txt", RIVER)
    with open(tmp_path / "in/out.jsonl", "w") as file:
        subprocess.run([*COMMAND, "summarize", "in", "-f", "jsonl"], cwd=tmp_path, stdout=file, check=True)
    assert json.loads((tmp_path / "in/out.jsonl").read_text())["file"] == "in/a.txt"


def test_a_failure_leaves_the_old_output(run, save, tmp_path):
    save("out.txt", "old")
    run("summarize", "gone.txt", "-o", "out.txt", status=1)
    assert os.listdir(tmp_path) == ["out.txt"]
    assert (tmp_path / "out.txt").read_text() == "old"
    assert "cannot write" in run("summarize", "-o", "nowhere/out.txt", stdin=RIVER, status=1).err


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    with open("/dev/full", "w") as full:
        result = subprocess.run([*COMMAND, "summarize"], input=ROWS, stdout=full, stderr=subprocess.PIPE, check=False)
    assert (result.returncode, result.stderr) == (1, b"xulase: No space left on device\n")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", None)])
def test_an_interrupt_is_quiet_and_leaves_no_half_file(save, tmp_path, number):
    save("out.jsonl", "old")
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with started([*COMMAND, "summarize", "-o", "out.jsonl"], cwd=tmp_path, **pipes) as process:
        while sum(path.stat().st_size for path in tmp_path.iterdir()) < 100:  # rows flow out before the input ends
            process.stdin.write(ROWS)
            process.stdin.flush()
        process.send_signal(number)
        assert (process.wait(PATIENCE), process.stderr.read()) == (128 + number, b"")
    assert os.listdir(tmp_path) == ["out.jsonl"]
    assert (tmp_path / "out.jsonl").read_text() == "old"


def test_no_reading_process_outlives_a_killed_command():
    program = """
import time
from xulase.cli.prefetch import prefetched
with prefetched(time.sleep, [[0], [600], [600]], 2) as results:
    print(next(results), flush=True)
    next(results)
"""
    with started([sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout.readline() == b"None\n"
        process.kill()
        # The workers inherit this pipe, so it ends only when they all have.
        process.communicate(timeout=PATIENCE)
    assert process.returncode == -signal.SIGKILL


@pytest.mark.parametrize("command", ["summarize", "index"])
@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl.gz", gzip.compress(ROWS, 0)[:-9000], "breaks off"),
        ("a.jsonl", ROWS[:-9], "breaks off"),
        ("a.csv", f'id,text\n1,"{RIVER}"\n2,"Rain', "breaks off"),
        ("a.jsonl", "", "no "),
        ("a.txt", " \n", "no "),
    ],
    ids=["gzip", "jsonl", "csv", "no rows", "blank"],
)
def test_a_cut_or_empty_input_leaves_the_old_output(run, save, tmp_path, command, name, content, cause):
    assert cause in run(command, save(name, content), "-o", save("out", "old"), status=1).err
    assert (tmp_path / "out").read_text() == "old"


def test_one_bad_row_does_not_hold_back_the_output(run, save, tmp_path):
    run("summarize", save("a.jsonl", b"{broken\n" + ROWS), "-o", save("out.jsonl", "old"), status=1)
    assert (tmp_path / "out.jsonl").read_text().count("\n") == 2001


@pytest.mark.parametrize("options", [[], ["--together"]])
def test_a_report_does_not_say_where_its_files_are(run, save, tmp_path, options):
    save("in/a.txt", RIVER), save("in/more/b.txt", "Owls hunt.")
    page = run("summarize", str(tmp_path / "in"), "-f", "html", *options).out
    assert "more/b.txt" in page
    assert tmp_path.name not in page


def test_no_change_of_direction_is_left_open(run):
    assert (
        run("summarize", "--encoding=utf-8", stdin="The river \u2067rose \u202bfast.").out == "The river rose fast.\n"
    )
    assert (
        run("summarize", "--encoding=utf-8", stdin="The \u2067river\u2069 rose.").out == "The \u2067river\u2069 rose.\n"
    )


def test_a_closed_pipe_is_quiet(save, tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with started([*COMMAND, "summarize", save("a.jsonl", ROWS * 3)], cwd=tmp_path, **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (141, b"")


def drain(terminal):
    shown = b""
    with contextlib.suppress(OSError):
        while piece := os.read(terminal, 65536):
            shown += piece
    return shown


@pytest.mark.parametrize("format", ["text", "json", "jsonl", "csv"])
def test_a_document_cannot_drive_the_terminal(save, tmp_path, format):
    text = "Rain \x1b]0;title\x07 fell \x9b2J today."
    names = [save("a\x1b[2J.txt", text), save("b.jsonl", [{"text": text}]), "gone\x1b[2J.txt"]
    ours, theirs = os.openpty()
    with started([*COMMAND, "summarize", *names, "-f", format], cwd=tmp_path, stdout=theirs, stderr=theirs):
        os.close(theirs)
        shown = drain(ours).decode()
    os.close(ours)
    assert "Rain" in shown
    assert not {"\x1b", "\x07", "\x9b"} & set(shown)


def test_long_work_shows_progress_on_a_terminal():

    ours, theirs = os.openpty()
    subprocess.run(["stty", "rows", "24", "cols", "80"], stdin=theirs, check=True)
    with started([*COMMAND, "summarize"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=theirs) as job:
        os.close(theirs)
        for _ in range(300):
            job.stdin.write(ROWS)
            if select.select([ours], [], [], 0.1)[0]:
                break
        job.stdin.close()
        assert b" texts" in drain(ours)
    os.close(ours)

"""Privacy, limits, and readers that hang or die."""

import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from servers import answer_of, serving

from pages import ENGLISH
from processes import PATIENCE

# Every process of the server runs this as it starts. A file's first word then says how its reader misbehaves.
FAULTY_READER = """
import os, sys, time, xulase.readers

def read(file, real=xulase.readers.read, **options):
    order, _, rest = file.getvalue().partition(b" ")
    print(rest), print(rest, file=sys.stderr)
    if order == b"hang":
        open(rest, "w").write(str(os.getpid()))
        time.sleep(600)
    elif order == b"die":
        os.abort()
    elif order == b"hoard":
        bytearray(3_000_000_000)
    elif order == b"raise":
        raise KeyError(rest)
    return real(file, **options)

xulase.readers.read = read
"""

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and limits")


@pytest.fixture
def faulty(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(FAULTY_READER)
    search_path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    return lambda *options: serving(*options, PYTHONPATH=search_path)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def send(server, content):
    return server.upload("/v1/summarize/file", "a.txt", content)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        *[({"Host": host}, 200) for host in ("localhost:9", "LOCALHOST", "[::1]:8000")],
        *[({"Host": host}, 403) for host in ("example.org", "localhost.example.org", "localhost@example.org", "")],
        ({"Host": "localhost:9", "Origin": "http://localhost:9"}, 200),
        *[
            ({"Host": "localhost:9", "Origin": site}, 403)
            for site in ("http://example.org", "http://localhost:8", "null")
        ],
    ],
)
def test_other_hosts_and_origins_are_refused(server, headers, status):
    assert server.post("/v1/summarize", headers, text="Rain fell.").status == status
    assert server.request("GET", "/", headers=headers).status == status


@pytest.mark.parametrize("path", ["/", "/docs", "/openapi.json", "/nowhere"])
def test_every_answer_has_the_strict_policy(server, path):
    headers = server.request("GET", path).headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["cache-control"], headers["access-control-allow-origin"]) == ("no-store", None)


def test_a_library_names_its_host_and_its_language():
    with serving("--allow-host", "Books.example.org", "--page-language", "ug-Cyrl") as server:
        page = server.request("GET", "/", headers={"Host": "books.example.org", "Accept-Language": "en"})
        assert '<html lang="ug-Cyrl"' in page.text


def test_a_path_or_an_address_is_only_text(server, tmp_path):
    (secret := tmp_path / "secret.txt").write_text("Owls hunt.")
    assert server.post("/v1/summarize", text=str(secret)).json["text"] == str(secret)
    assert server.upload("/v1/summarize/file", secret, "Rain fell.").json["text"] == "Rain fell."
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/a"
        page = f'<!DOCTYPE html SYSTEM "{address}"><img src="{address}"><iframe src="{secret}"></iframe><p>{ENGLISH}'
        assert "karez" in server.upload("/v1/read/file", "a.html", page).text
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_an_upload_never_touches_the_disk(tmp_path):
    with serving(folder=tmp_path, TMPDIR=str(tmp_path)) as server:
        before = tmp_path.stat().st_mtime_ns
        assert send(server, ENGLISH + " " * 3_000_000).status == 200
        assert (tmp_path.stat().st_mtime_ns, server.stop()) == (before, "")


def test_too_large_a_request_is_refused_before_it_is_sent(server):
    connection = server.connect()
    connection.request("POST", "/v1/summarize/file", headers={"Content-Length": "3000001"})
    assert answer_of(connection).refusal == (413, "too_large")


def test_so_is_one_of_no_stated_size(server):
    assert server.request("POST", "/v1/summarize", iter([b" " * 1_000_000] * 4)).refusal == (413, "too_large")


def test_an_upload_that_stalls_is_given_up():
    with serving("--max-seconds", "0.3") as server:
        for size in ("10", "1000000"):
            connection = server.connect()
            connection.request("POST", "/v1/summarize", b"{", {"Content-Length": size})
            assert answer_of(connection).refusal == (408, "slow_upload")


def test_a_reader_that_fails_costs_only_its_request_and_logs_no_text(faulty):
    with faulty("--workers", "1") as server:
        for order, refusal in [
            ("die", (422, "reader_stopped")),
            ("hoard", (422, "reader_stopped")),
            ("raise", (500, "internal")),
        ]:
            answer = send(server, f"{order} private")
            assert answer.refusal == refusal
            assert "private" not in answer.text
            assert send(server, "Rain fell.").json["text"] == "Rain fell."
        [logged] = server.stop().splitlines()
        assert "KeyError" in logged
        assert "private" not in logged


def test_a_reader_that_hangs_is_ended_while_others_are_answered(faulty, tmp_path):
    started = tmp_path / "started"
    with faulty("--max-seconds", "6") as server, ThreadPoolExecutor() as threads:
        hanging = threads.submit(send, server, f"hang {started}")
        wait_until(lambda: started.exists() and started.read_text())
        assert server.post("/v1/summarize", text="Rain fell.").status == 200
        assert not hanging.done()
        assert hanging.result().refusal == (504, "timeout")
        with pytest.raises(ProcessLookupError):
            os.kill(int(started.read_text()), 0)
        assert send(server, "Rain fell.").status == 200


def test_past_the_queue_requests_are_refused_at_once(faulty, tmp_path):
    started = tmp_path / "started"
    with faulty("--workers", "1", "--max-waiting", "1") as server, ThreadPoolExecutor() as threads:
        hanging = threads.submit(send, server, f"hang {started}")
        wait_until(lambda: started.exists() and started.read_text())
        answers = as_completed([threads.submit(send, server, "Rain fell.") for _ in range(2)])
        refused = next(answers).result()
        assert (refused.refusal, refused.headers["retry-after"]) == ((503, "busy"), "1")
        os.kill(int(started.read_text()), signal.SIGKILL)
        assert (hanging.result().status, next(answers).result().status) == (422, 200)


@pytest.mark.parametrize(("processes", "number"), [("1", signal.SIGINT), ("2", signal.SIGINT), ("2", signal.SIGKILL)])
def test_stopping_leaves_no_process_and_says_nothing(processes, number):
    with serving("--processes", processes) as server:
        assert send(server, "Rain fell.").status == 200
        server.process.send_signal(number)
        # The pipe closes only when every process that shares it has ended.
        assert server.process.communicate(timeout=PATIENCE)[0] == ""
        with pytest.raises(ConnectionRefusedError):
            server.request("GET", "/")


def test_a_port_in_use_is_one_line(server):
    command = [sys.executable, "-m", "xulase", "serve", "--port", str(server.port)]
    result = subprocess.run(command, capture_output=True, text=True, check=False, timeout=PATIENCE)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "already in use" in result.stderr

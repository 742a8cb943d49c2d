"""Starts the real `xulase serve` on the loopback address, and talks to it."""

import http.client
import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

from processes import PATIENCE, started

BOUNDARY = "a-boundary-between-fields"


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def refusal(self):
        return self.status, self.json["error"]


class Server(NamedTuple):
    port: int
    process: subprocess.Popen

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}"

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def request(self, method, path, body=None, headers=None):
        connection = self.connect()
        connection.request(method, path, body, headers or {})
        return answer_of(connection)

    def post(self, path, headers=None, **fields):
        return self.request("POST", path, json.dumps(fields).encode(), headers)

    def upload(self, path, name, content, headers=None, **fields):
        content = content.encode() if isinstance(content, str) else content
        parts = [(f'name="file"; filename="{name}"', content)]
        for field, values in fields.items():
            parts += [
                (f'name="{field}"', str(value).encode()) for value in (values if type(values) is list else [values])
            ]
        body = b"".join(
            f"--{BOUNDARY}\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode() + data + b"\r\n"
            for head, data in parts
        )
        kind = {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"}
        return self.request("POST", path, body + f"--{BOUNDARY}--\r\n".encode(), kind | (headers or {}))

    def stop(self):
        """Returns all that it wrote after its address."""
        self.process.terminate()
        return self.process.communicate(timeout=PATIENCE)[0]


def answer_of(connection):
    response = connection.getresponse()
    answer = Answer(response.status, response.headers, response.read().decode())
    connection.close()
    return answer


@contextmanager
def serving(*options, folder=None, **environment):
    command = [sys.executable, "-m", "xulase", "serve", "--port", "0", "--processes", "1", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with started(command, cwd=folder, env=os.environ | environment, **pipes) as process:
        line = process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", line)
        assert found, line + process.stdout.read()
        server = Server(int(found[1]), process)
        assert server.request("GET", "/").status == 200
        yield server

import json
import subprocess
import sys

import pytest


class Run:
    def __init__(self, process):
        self.status = process.returncode
        self.out = process.stdout.decode()
        self.err = process.stderr.decode()

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.split("\n")[:-1]]


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the real command in the test's folder, and checks its exit status and that it shows no traceback."""
    monkeypatch.chdir(tmp_path)

    def run_command(*arguments, stdin="", status=0):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        command = [sys.executable, "-m", "xulase", *arguments]
        result = Run(subprocess.run(command, input=data, capture_output=True, check=False))
        assert "Traceback" not in result.err, result.err
        assert result.status == status, result.err
        return result

    return run_command


@pytest.fixture
def save(tmp_path):
    def save_file(name, content):
        """A list is saved as JSON Lines."""
        if isinstance(content, list):
            content = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in content)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save_file

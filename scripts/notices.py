"""Writes NOTICES.txt: the licence files of every crate that is compiled into the extension, on any platform.

python scripts/notices.py [--check]
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
NOTICES = ROOT / "NOTICES.txt"
# In any folder, since a crate may carry C sources, fonts or tables under licences of their own.
LICENCE_FILE = re.compile(r"(?i)(un)?(licen[cs]e|copying|copyright|notice)(?!.*\.(rs|py|toml|json|sh)$).*")
NOT_COMPILED = {"tests", "examples", "benches"}
RULE = "=" * 100


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked", "--quiet"], cwd=ROOT, encoding="utf-8")


def linked_crates() -> list[dict[str, Any]]:
    tree = cargo("tree", "-p", "xulase-bindings", "--edges=normal,no-proc-macro", "--target=all", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [crate for crate in packages if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def licence_texts(crate: dict[str, Any]) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    files = [path for path in sorted(folder.rglob("*")) if path.is_file() and LICENCE_FILE.fullmatch(path.name)]
    texts = [
        "\n".join(line.rstrip() for line in path.read_text("utf-8", "replace").splitlines()).strip("\n")
        for path in files
        if NOT_COMPILED.isdisjoint(path.relative_to(folder).parts)
    ]
    holders = ", ".join(crate["authors"]) or f"the authors of {crate['repository'] or crate['name']}"
    return texts or [f"Copyright {holders}.\nThe crate has no licence file. It states this licence: {crate['license']}"]


def notices() -> str:
    crates_by_text = defaultdict(set)
    for crate in linked_crates():
        for text in licence_texts(crate):
            crates_by_text[text].add(f"{crate['name']} ({crate['license']})")
    sections = sorted(
        f"{RULE}\n" + "\n".join(sorted(names)) + f"\n{RULE}\n\n{text}\n" for text, names in crates_by_text.items()
    )
    opening = (
        "The extension module of xulase contains the Rust standard library (MIT OR Apache-2.0) and these crates.\n"
        "The source of each is at https://crates.io/crates/NAME. scripts/notices.py writes this file.\n"
    )
    return "\n".join([opening, *sections])


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        NOTICES.write_text(notices(), "utf-8", newline="\n")
    elif NOTICES.read_text("utf-8") != notices():
        sys.exit("NOTICES.txt is out of date; run python scripts/notices.py")

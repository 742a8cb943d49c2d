"""Why a request failed: a status, a code for programs, and a message in the reader's language."""

import re
from typing import NamedTuple

import msgspec

from ..errors import FormatError, LimitError, XulaseError
from ..report.words import words

# The catalogue has a message `error_CODE` for each.
STATUSES = {
    "malformed": 400,
    "foreign": 403,
    "not_found": 404,
    "wrong_method": 405,
    "slow_upload": 408,
    "too_large": 413,
    "unsupported": 415,
    "invalid": 422,
    "scanned": 422,
    "encrypted": 422,
    "garbled": 422,
    "empty": 422,
    "damaged": 422,
    "reader_stopped": 422,
    "internal": 500,
    "busy": 503,
    "timeout": 504,
}

# Readers explain a refusal in English. The first of these that it has names the message to translate.
_CAUSES = {
    "garbled": r"not (make )?words|non-words|encoding|fonts|not valid",
    "scanned": r"\bOCR",
    "unsupported": r"old Office",
    "encrypted": r"encrypted|password|DRM",
    "empty": r"empty|no text|no subtitles",
    "damaged": r"damaged|truncated|cut short",
}


class Reply(NamedTuple):
    status: int
    json: bytes


class Refusal(Exception):
    def __init__(self, code: str, detail: str = "") -> None:
        self.code, self.detail = code, detail

    def reply(self, language: str) -> Reply:
        fields = {"error": self.code, "message": words(language)(f"error_{self.code}"), "detail": self.detail}
        return Reply(STATUSES[self.code], msgspec.json.encode(fields))


def refusal(error: XulaseError) -> Refusal:
    detail = re.sub(r"^file(\.\S*)?: ", "", str(error))  # the stand-in for its name says nothing
    if isinstance(error, FormatError):
        return Refusal(next((code for code, sign in _CAUSES.items() if re.search(sign, detail)), "unsupported"), detail)
    return Refusal("too_large" if isinstance(error, LimitError) else "invalid", detail)

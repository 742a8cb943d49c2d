"""What the person who runs the server decides."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """docs/serve.md describes each. The limits hold for each of the `processes`."""

    host: str = "127.0.0.1"
    port: int = 8000
    allowed_hosts: tuple[str, ...] = ()
    page_language: str | None = None
    model: str | None = None
    processes: int = 1
    workers: int = 2
    max_megabytes: int = 50
    max_seconds: float = 60
    max_waiting: int = 32
    max_memory: int = 2000

    @property
    def max_bytes(self) -> int:
        return self.max_megabytes * 1_000_000

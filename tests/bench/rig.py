"""What the scenarios share: games made by the end-to-end harness, and the load generator."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))
import harness  # noqa: E402

Game = harness.Game


class Failure(Exception):
    """The run went wrong, so its figures mean nothing."""


@dataclass(frozen=True)
class Sample:
    replies: int
    seconds: float
    cpu_seconds: float  # the server's, user plus system, over all its threads

    @property
    def rate(self) -> float:
        return self.replies / self.seconds

    @property
    def cpu_microseconds(self) -> float:
        return self.cpu_seconds / self.replies * 1e6


def output_of(*command: object, stdin: str = "", seconds: float = 0) -> str:
    """Decoded by hand, since text mode would turn a dump's carriage returns into newlines."""
    done = subprocess.run([str(word) for word in command], input=stdin.encode(),
                          capture_output=True, timeout=seconds + 2 * harness.PATIENCE)
    if done.returncode:
        raise Failure(done.stderr.decode(errors="replace").strip())
    return done.stdout.decode()


class Rig:
    def __init__(self, build: Path, scratch: Path, runs: int, seconds: float) -> None:
        self.build, self.scratch, self.runs, self.seconds = build, scratch, runs, seconds
        self.settings = harness.UNLIMITED
        harness.BINARY = str(build / "tombola")

    def tombola(self, *args: object) -> str:
        return output_of(harness.BINARY, *args)

    @contextmanager
    def game(self, save: Path | None = None) -> Iterator[Game]:
        """A game that is not yet started: a new one, or on a copy of the save folder."""
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            game = Game(Path(folder))
            if save:
                shutil.copytree(save, game.save)
            try:
                yield game
            finally:
                if game.process:
                    game.process.kill()
                    game.wait()

    def load(self, game: Game, players: list[str], command: str, wanted: str) -> Sample:
        """Has each player repeat the command. A reply without `wanted` is a failure."""
        logins = "".join(f"connect {name} {harness.PASSWORD}\r\n" for name in players)
        return Sample(**json.loads(output_of(
            self.build / "tests" / "bench" / "load", game.port, game.process.pid,
            round(self.seconds * 1000), command, wanted, stdin=logins, seconds=self.seconds)))

    def sync_microseconds(self) -> float:
        """The median time of fdatasync after a small append, on the disk that the games use."""
        times = []
        with open(self.scratch / "sync", "wb", buffering=0) as file:
            for _ in range(100):
                file.write(bytes(256))
                start = time.perf_counter()
                os.fdatasync(file.fileno())
                times.append(time.perf_counter() - start)
        return statistics.median(times) * 1e6

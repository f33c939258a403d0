"""What a running server holds, seen from outside."""

import http.client
import re
from pathlib import Path

from harness import BINARY, PATIENCE

# The sanitizer's allocator holds on to what is freed, so resident memory says little there.
SANITIZED = b"__asan_init" in Path(BINARY).read_bytes()


def resident_kib(game):
    status = Path(f"/proc/{game.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1])


def gauge(game, name):
    link = http.client.HTTPConnection("127.0.0.1", game.settings["metrics_port"], PATIENCE)
    link.request("GET", "/metrics")
    text = link.getresponse().read().decode()
    link.close()
    return int(float(re.search(rf"^tombola_{name} (\S+)$", text, re.M)[1]))

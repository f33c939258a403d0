"""A client that negotiates, and keeps the data that comes beside the text."""

import json
import re

from harness import PASSWORD, Client, screen_text

TTYPE, MSDP, MSSP, GMCP = 24, 69, 70, 201
FRAME = re.compile(rb"\xff\xfa(.)(.*?)\xff\xf0", re.S)


def frame(option, body):
    return b"\xff\xfa" + bytes([option]) + body + b"\xff\xf0"


class SmartClient(Client):
    def __init__(self, game, *options, mtts=None):
        super().__init__(game.port, game.host)
        game.clients.append(self)
        self.frames = []
        self.banner = self.reply()
        self.write(b"".join(b"\xff\xfd" + bytes([option]) for option in options))
        if mtts is not None:
            self.write(b"\xff\xfb" + bytes([TTYPE]))
            for answer in [b"TESTER", b"XTERM", b"MTTS %d" % mtts]:
                self.write(frame(TTYPE, b"\0" + answer))

    def enter(self, name, verb="create"):
        self.name = name
        self.expect(f"{verb} {name} {PASSWORD}", "Exits:")
        return self

    def _without_frames(self, raw):
        self.frames += [(option[0], body) for option, body in FRAME.findall(raw)]
        return FRAME.sub(b"", raw)

    def raw_reply(self):
        return self._without_frames(super().raw_reply())

    def raw(self, line):
        self.write(line.encode() + b"\r\n")
        return self.raw_reply()

    def until_closed(self):
        while data := self.socket.recv(1 << 16):
            self.pending += data
        return screen_text(self._without_frames(self.pending))

    def supports(self, *modules, verb="Set"):
        body = json.dumps([f"{module} 1" for module in modules])
        self.write(frame(GMCP, f"Core.Supports.{verb} {body}".encode()))

    def take(self, option):
        """The bodies of the option's frames since they were last taken."""
        bodies = [body for each, body in self.frames if each == option]
        self.frames = [each for each in self.frames if each[0] != option]
        return bodies

    def packages(self, line=""):
        """Runs the line, and gives the latest of each package that has come since the last call."""
        self.do(line)
        pairs = (body.decode().split(" ", 1) for body in self.take(GMCP))
        return {name: json.loads(data) for name, data in pairs}

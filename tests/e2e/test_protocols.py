"""The MUD protocols over a real socket, and what is sent to the telnet port by mistake."""

import re
import ssl
import time
import zlib

import pytest
from harness import PASSWORD, Client, eventually

WILL, WONT, DO, DONT = (bytes([255, verb]) for verb in range(251, 255))
TTYPE, CHARSET, MSDP, MSSP, MCCP2, GMCP = (bytes([code]) for code in (24, 42, 69, 70, 86, 201))


def frame(option, data=b""):
    return b"\xff\xfa" + option + data + b"\xff\xf0"


def exchange(client, data):
    """Sends the bytes and an empty line, and returns all that comes up to the prompt."""
    client.write(data + b"\r\n")
    return client.raw_reply()


def closings(game):
    return re.findall(r"closed the connection from \S+: (.*)", game.log())


class Inflating(Client):
    """Follows MCCP2 as a client does. `pending` has the plain bytes, and `wire` all that came."""

    def __init__(self, game):
        super().__init__(game.port)
        game.clients.append(self)
        self.wire = b""
        self.stream = None
        self.streams_ended = 0
        self.plain = b""

    def _receive(self):
        data = self.socket.recv(1 << 16)
        if not data:
            raise EOFError
        self.wire += data
        while data:
            if self.stream:
                self.pending += self.stream.decompress(data)
                data = self.stream.unused_data
                if self.stream.eof:
                    self.stream = None
                    self.streams_ended += 1
                continue
            byte, data = data[:1], data[1:]
            self.pending += byte
            self.plain = self.plain[-4:] + byte
            if self.plain == frame(MCCP2):
                self.pending = self.pending.removesuffix(self.plain)
                self.stream = zlib.decompressobj(12)


def test_a_client_that_answers_nothing_gets_the_offers_and_the_banner(game):
    banner = game.connect().banner
    for offer in [DO + TTYPE, *(WILL + each for each in [CHARSET, MSDP, MSSP, MCCP2, GMCP])]:
        assert offer in banner
    assert b"name" in banner and b"\xff\xfa" not in banner


def test_the_terminal_type_is_asked_for_until_mtts(ann):
    send = frame(TTYPE, b"\1")
    assert send in exchange(ann, WILL + TTYPE)
    assert send in exchange(ann, frame(TTYPE, b"\0MUDLET"))
    assert send in exchange(ann, frame(TTYPE, b"\0ANSI-TRUECOLOR"))
    assert send not in exchange(ann, frame(TTYPE, b"\0MTTS 269"))


def test_a_character_set_is_agreed_whichever_side_asks(ann):
    assert frame(CHARSET, b"\1;UTF-8;ISO-8859-1;US-ASCII") in exchange(ann, DO + CHARSET)
    exchange(ann, frame(CHARSET, b"\3"))
    assert frame(CHARSET, b"\2UTF-8") in exchange(ann, frame(CHARSET, b"\1,BIG5,UTF-8"))


def test_a_crawler_gets_the_status_without_logging_in(game, ann):
    reply = exchange(game.connect(), DO + MSSP)
    pairs = re.search(rb"\xff\xfa\x46(.*?)\xff\xf0", reply, re.S)[1]
    status = dict(re.findall(rb"\x01([^\x02]*)\x02([^\x01]*)", pairs))
    assert status[b"NAME"] and status[b"PLAYERS"] == b"1"
    assert 10**9 < int(status[b"UPTIME"]) <= time.time()


def test_msdp_lists_its_commands(ann):
    listed = frame(MSDP, b"\1COMMANDS\2\5\2LIST\2REPORT\2RESET\2SEND\2UNREPORT\6")
    assert listed in exchange(ann, DO + MSDP + frame(MSDP, b"\1LIST\2COMMANDS"))


def test_a_gmcp_body_that_is_not_json_is_ignored_and_the_link_stays(game, ann):
    exchange(ann, DO + GMCP)
    for body in [b"{", b"say leak\r\n", b"[" * 16000, b'"\xff\xff\xc3"', b"\0", b'["a"] x']:
        for package in [b"Core.Hello ", b"Core.Supports.Set ", b"Core.Ping ", b"Char.Login ", b""]:
            reply = exchange(ann, frame(GMCP, package + body))
            assert b"leak" not in reply and b"Core.Ping" not in reply
    assert frame(GMCP, b"Core.Ping") in exchange(ann, frame(GMCP, b"cOrE.pInG"))
    assert not closings(game)


def test_do_mccp2_during_the_banner_is_plain_up_to_the_marker_and_compressed_after(game):
    client = Inflating(game)
    client.wire = client.pending = client.socket.recv(30)
    client.write(DO + MCCP2)
    banner = client.raw_reply()
    assert banner == game.connect().banner
    client.expect(f"create ann {PASSWORD}", "Exits:")
    plain, _, compressed = client.wire.partition(frame(MCCP2))
    assert banner.startswith(plain)
    assert b"Exits:" not in compressed
    assert b"Exits:" in zlib.decompressobj(12).decompress(compressed)
    client.quit()
    assert client.streams_ended == 1


def test_dont_mccp2_ends_the_stream_and_do_starts_another(game):
    client = Inflating(game)
    client.raw_reply()
    client.expect(f"create ann {PASSWORD}", "Exits:")
    for count in (1, 2):
        exchange(client, DO + MCCP2)
        assert client.stream
        client.expect("say packed", "packed")
        assert WONT + MCCP2 in exchange(client, DONT + MCCP2)
        assert client.streams_ended == count
        client.expect("say loose", "loose")
        assert client.wire.count(b"loose") == count


def test_a_client_cannot_switch_on_inflation(ann):
    assert DONT + MCCP2 in exchange(ann, WILL + MCCP2 + frame(MCCP2))
    assert WONT + b"\x57" in exchange(ann, DO + b"\x57" + frame(b"\x57"))
    ann.expect("say plain", "plain")


def tls_hello():
    sent = ssl.MemoryBIO()
    with pytest.raises(ssl.SSLWantReadError):
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).wrap_bio(
            ssl.MemoryBIO(), sent, server_hostname="localhost").do_handshake()
    return sent.read()


@pytest.mark.parametrize("fault", ["HTTP", "TLS", "negotiation"])
def test_a_stranger_is_closed_with_one_log_line_and_nothing_of_it_runs(game, ann, fault):
    opening = {"HTTP": b"POST /play HTTP/1.1\r\nHost: localhost\r\n", "TLS": tls_hello(),
               "negotiation": (DO + b"\x19" + DONT + b"\x19") * 501}[fault]
    client = game.connect()
    client.write(opening + f"\r\ncreate bob {PASSWORD}\r\n".encode())
    assert fault in client.until_closed()
    assert len(eventually(lambda: closings(game), "the log")) == 1 and fault in closings(game)[0]
    ann.expect("who", "Ann", absent=["Bob"])


def test_negotiation_between_lines_may_go_on_for_ever(game, ann):
    for _ in range(3):
        assert exchange(ann, (DO + b"\x63") * 1000).count(WONT + b"\x63") == 1000
    assert not closings(game)

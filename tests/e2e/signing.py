"""Signed records and receipts, made and checked with code that is not the server's."""

import hashlib
import re

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from harness import ROOT

RECORD, RECEIPT = re.findall(r"```\n(.*?)```", (ROOT / "docs" / "draws.md").read_text(), re.S)
SECRET = bytes(range(32, 64))


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def public(secret):
    key = Ed25519PrivateKey.from_private_bytes(secret).public_key()
    return key.public_bytes(Encoding.Raw, PublicFormat.Raw).hex()


def values(text, word):
    return re.findall(rf"^{word} (.*)$", text, re.M)


def without(text, *words):
    return re.sub(rf"^({'|'.join(words)}) .*\n", "", text, flags=re.M)


def signed(text, secret=SECRET, word="signature"):
    """With a new signature in place of any that it has."""
    text = re.sub(r"^key .*", f"key {public(secret)}", without(text, word), flags=re.M)
    digits = Ed25519PrivateKey.from_private_bytes(secret).sign(text.encode()).hex()
    return f"{text}{word} {digits[:64]}\n{word} {digits[64:]}\n"


def assert_signed(text, key, word="signature"):
    Ed25519PublicKey.from_public_bytes(bytes.fromhex(key)).verify(
        bytes.fromhex("".join(values(text, word))), without(text, word).encode())


def seed_of(nonce, key):
    return sha256(bytes.fromhex(nonce + key))


def commitment_of(nonce, key):
    return sha256(bytes.fromhex(seed_of(nonce, key)))


def key_on_board(client, raffle):
    return re.search(r"game's key.*\s+([0-9a-f]{64})", client.do(f"read board {raffle}"))[1]


def proof(client, raffle, number=""):
    shown = client.do(f"proof {raffle} {number}")
    return re.search(r"^raffle .*^signature \w+\n", shown, re.M | re.S)[0]


def receipt(client, raffle):
    return re.search(r"^receipt .*^stamp \w+\n", client.do(f"receipt {raffle}"), re.M | re.S)[0]

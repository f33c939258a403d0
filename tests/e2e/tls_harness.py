"""Certificates made on the spot, and clients for the TLS port."""

import ctypes
import hmac
import os
import socket
import ssl
import subprocess
from types import SimpleNamespace

from harness import PATIENCE, Client


def openssl(*args):
    subprocess.run(["openssl", *map(str, args)], check=True, capture_output=True, timeout=PATIENCE)


def make_pair(folder, name, issuer=None, rsa=False):
    """A certificate for 127.0.0.1 and its key; self-signed unless there is an issuer."""
    pair = SimpleNamespace(certificate=folder / f"{name}.pem", key=folder / f"{name}.key")
    kind = ["rsa:2048"] if rsa else ["ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
    signer = ["-CA", issuer.certificate, "-CAkey", issuer.key] if issuer else []
    openssl("req", "-x509", "-noenc", "-newkey", *kind, *signer, "-subj", f"/CN={name}",
            "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", pair.key, "-out", pair.certificate)
    return pair


class TlsClient(Client):
    """It verifies the server, and takes an end without close_notify for an error."""

    def __init__(self, port, root, version=None, key_log=None):
        super().__init__(port)
        context = ssl.create_default_context(cafile=root)
        context.options &= ~ssl.OP_IGNORE_UNEXPECTED_EOF
        context.keylog_filename = self.key_log = key_log
        if version:
            context.minimum_version = context.maximum_version = version
        self.socket = context.wrap_socket(self.socket, server_hostname="127.0.0.1",
                                          suppress_ragged_eofs=False)

    def server_name(self):
        return self.socket.getpeercert()["subject"][0][0][1]

    def beneath(self):
        """The TCP socket itself. Close it after use; the link stays."""
        return socket.socket(fileno=os.dup(self.socket.fileno()))

    def seal(self, number, kind, content):
        """The client's TLS 1.3 record with this number, for what no library would send."""
        assert self.socket.cipher()[0] == "TLS_AES_256_GCM_SHA384"
        secrets = dict(line.split()[::2] for line in self.key_log.read_text().splitlines()
                       if not line.startswith("#"))

        def derive(label, size):
            info = bytes([0, size, len(label)]) + label + b"\0\1"
            secret = bytes.fromhex(secrets["CLIENT_TRAFFIC_SECRET_0"])
            return hmac.digest(secret, info, "sha384")[:size]

        nonce = (int.from_bytes(derive(b"tls13 iv", 12), "big") ^ number).to_bytes(12, "big")
        content += bytes([kind])
        header = b"\x17\x03\x03" + (len(content) + 16).to_bytes(2, "big")
        return header + aes_256_gcm(derive(b"tls13 key", 32), nonce, header, content)


def aes_256_gcm(key, nonce, header, content):
    crypto = ctypes.CDLL("libcrypto.so.3")
    crypto.EVP_CIPHER_CTX_new.restype = crypto.EVP_aes_256_gcm.restype = ctypes.c_void_p
    state = ctypes.c_void_p(crypto.EVP_CIPHER_CTX_new())
    sealed, tag = ctypes.create_string_buffer(len(content)), ctypes.create_string_buffer(16)
    length, get_tag = ctypes.byref(ctypes.c_int()), 0x10
    crypto.EVP_EncryptInit(state, ctypes.c_void_p(crypto.EVP_aes_256_gcm()), key, nonce)
    crypto.EVP_EncryptUpdate(state, None, length, header, len(header))
    crypto.EVP_EncryptUpdate(state, sealed, length, content, len(content))
    crypto.EVP_EncryptFinal(state, tag, length)
    crypto.EVP_CIPHER_CTX_ctrl(state, get_tag, 16, tag)
    crypto.EVP_CIPHER_CTX_free(state)
    return sealed.raw + tag.raw

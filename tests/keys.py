"""Private keys for tests, made at run time from seeded noise: sound in structure, useless as keys."""

import base64
import random
import textwrap

_RSA_ALGORITHM = bytes.fromhex("300d06092a864886f70d0101010500")
_P256 = bytes.fromhex("06082a8648ce3d030107")


def armour(label, data, headers="", width=64):
    return f"-----BEGIN {label}-----\n{headers}{wrapped(data, width)}\n-----END {label}-----\n"


def wrapped(data, width=64):
    return "\n".join(textwrap.wrap(base64.b64encode(data).decode(), width))


def rsa_pem(seed=0):
    return armour("RSA PRIVATE KEY", _rsa(seed))


def pkcs8_pem(seed=0):
    """The same key as `rsa_pem(seed)`."""
    return armour("PRIVATE KEY", _der(0x30, _der(2, b"\0"), _RSA_ALGORITHM, _der(4, _rsa(seed))))


def ec_pem(seed=0):
    return armour("EC PRIVATE KEY", _der(0x30, _der(2, b"\1"), _der(4, _noise(seed, 32)), _der(0xA0, _P256)))


def encrypted_pem(seed=0):
    headers = f"Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,{_noise(seed, 16).hex().upper()}\n\n"
    return armour("RSA PRIVATE KEY", _noise(seed, 1200), headers)


def openssh_key(seed=0):
    private = b"seed" * 2 + _ed25519(seed) + _ssh(_noise(seed, 32) + _ed25519(seed)[-32:], b"")
    private += bytes(range(1, 1 + -len(private) % 8))
    data = b"openssh-key-v1\0" + _ssh(b"none", b"none", b"") + b"\0\0\0\1" + _ssh(_ed25519(seed), private)
    return armour("OPENSSH PRIVATE KEY", data, width=70)


def putty_key(seed=0):
    """The same key as `openssh_key(seed)`."""
    return (
        "PuTTY-User-Key-File-3: ssh-ed25519\nEncryption: none\nComment: test\n"
        f"Public-Lines: 2\n{wrapped(_ed25519(seed))}\n"
        f"Private-Lines: 1\n{wrapped(_ssh(_noise(seed, 32)))}\n"
        f"Private-MAC: {_noise(f'mac {seed}', 32).hex()}\n"
    )


def public_key(seed=0):
    return f"ssh-ed25519 {base64.b64encode(_ed25519(seed)).decode()} test\n"


def _noise(seed, size):
    return random.Random(f"{seed} {size}").randbytes(size)


def _rsa(seed):
    sizes = (256, 256, 128, 128, 128, 128, 128)
    modulus, *rest = (_der(2, b"\0\xc1" + _noise(f"{seed} {n}", size - 1)) for n, size in enumerate(sizes))
    return _der(0x30, _der(2, b"\0"), modulus, _der(2, b"\1\0\1"), *rest)


def _ed25519(seed):
    return _ssh(b"ssh-ed25519", _noise(f"public {seed}", 32))


def _der(tag, *parts):
    content = b"".join(parts)
    size = len(content).to_bytes((len(content).bit_length() + 7) // 8)
    return bytes([tag]) + (size if len(content) < 128 else bytes([0x80 + len(size)]) + size) + content


def _ssh(*strings):
    return b"".join(len(string).to_bytes(4) + string for string in strings)

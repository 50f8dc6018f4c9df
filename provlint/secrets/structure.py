"""Tells real keys from look-alikes by their binary structure.

Each reader returns the bytes that identify the key, and raises ValueError for anything else.
"""

_INTEGER, _OCTETS, _OID, _SEQUENCE = 0x02, 0x04, 0x06, 0x30
_OPENSSH_MAGIC = b"openssh-key-v1\0"
_SHORTEST_SECRET = 14  # bytes, of the smallest elliptic curve


def read_der(data: bytes) -> tuple[bytes, bool]:
    """The identity of a PKCS #1, PKCS #8, SEC 1 or DSA key, and whether it is encrypted."""
    tags, fields = _der_sequence(data)
    if tags == [_SEQUENCE, _OCTETS] and _is_algorithm(fields[0]) and len(fields[1]) >= 48:
        return fields[1], True
    if tags[:3] == [_INTEGER, _SEQUENCE, _OCTETS] and _is_algorithm(fields[1]):
        if fields[2][:1] == bytes([_SEQUENCE]):
            return _traditional(*_der_sequence(fields[2])), False
        if len(fields[2]) >= _SHORTEST_SECRET:
            return fields[2], False
    return _traditional(tags, fields), False


def read_openssh(data: bytes) -> tuple[bytes, bool]:
    """The identity of an OpenSSH key, and whether it is encrypted."""
    if not data.startswith(_OPENSSH_MAGIC):
        raise ValueError("not an OpenSSH key")
    (cipher, _, _), rest = _ssh_strings(data[len(_OPENSSH_MAGIC) :], 3)
    (public, private), _ = _ssh_strings(rest[4:], 2)
    encrypted = cipher != b"none"
    if len(private) < 64 or len(private) % 8 or not (encrypted or private[:4] == private[4:8]):
        raise ValueError("damaged private part")
    return read_ssh_public(public), encrypted


def read_ssh_public(blob: bytes) -> bytes:
    (algorithm,), rest = _ssh_strings(blob, 1)
    if algorithm == b"ssh-rsa":
        return _ssh_strings(rest, 2)[0][1]  # the modulus, as in the DER forms
    _ssh_strings(rest, 1)
    return blob


def _traditional(tags: list[int], fields: list[bytes]) -> bytes:
    if tags[:9] == [_INTEGER] * 9 and len(fields[1]) >= 32:  # RSA: the modulus
        return fields[1]
    if tags == [_INTEGER] * 6 and fields[0] == b"\0" and len(fields[5]) >= _SHORTEST_SECRET:  # DSA
        return fields[5]
    if tags[:2] == [_INTEGER, _OCTETS] and fields[0] == b"\1" and len(fields[1]) >= _SHORTEST_SECRET:  # EC
        return fields[1]
    raise ValueError("not shaped like a private key")


def _is_algorithm(field: bytes) -> bool:
    return field[:1] == bytes([_OID])


def _der_sequence(data: bytes) -> tuple[list[int], list[bytes]]:
    tag, content, rest = _der_field(data)
    if tag != _SEQUENCE or rest:
        raise ValueError("not one sequence")
    tags: list[int] = []
    fields = []
    while content and len(tags) < 10:  # no key has more
        tag, field, content = _der_field(content)
        tags.append(tag)
        fields.append(field)
    return tags, fields


def _der_field(data: bytes) -> tuple[int, bytes, bytes]:
    tag, size = data[:2]
    start = 2
    if size & 0x80:
        start += size & 0x7F
        size = int.from_bytes(data[2:start])
    if start + size > len(data):
        raise ValueError("truncated")
    return tag, data[start : start + size], data[start + size :]


def _ssh_strings(data: bytes, count: int) -> tuple[list[bytes], bytes]:
    strings = []
    for _ in range(count):
        end = 4 + int.from_bytes(data[:4])
        if end > len(data):
            raise ValueError("truncated")
        strings.append(data[4:end])
        data = data[end:]
    return strings, data

"""Codes that people type, and secrets that browsers keep."""

import hashlib
import secrets

_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # no look-alikes, and no vowels to spell words with


def new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def as_typed(text: object) -> str:
    """A code, whatever its case, spaces and dashes."""
    return "".join(c for c in str(text)[:100].upper() if c.isascii() and c.isalnum())


def new_secret() -> str:
    return secrets.token_hex(16)


def secret_at(secret: str, invite: str) -> str:
    """Each class and each seat gets a secret of its own."""
    return digest(secret, invite)


def digest(*parts: str) -> str:
    """What is stored in a secret's place. Secrets are random and long, so no salt is needed."""
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()

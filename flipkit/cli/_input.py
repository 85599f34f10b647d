"""The FILE of a command, where - stands for whatever is piped or pasted in."""

import click

from flipkit.files import MAX_BYTES, read_bytes


def file_or_stdin(file: str) -> bytes:
    if file != "-":
        return read_bytes(file)
    with click.open_file("-", "rb") as stdin:
        if stdin.isatty():
            click.echo("Paste the text, then press Ctrl+D (Windows: Ctrl+Z, Enter).", err=True)
        return bytes(stdin.read(MAX_BYTES + 1))

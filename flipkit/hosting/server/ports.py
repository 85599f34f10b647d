"""Keeps a port for a program that is still starting.

Jupyter picks a kernel's ports seconds before the kernel opens them, and Linux deals out free ports
at random. So when a class starts at once, one kernel can be given another's, which then dies.
"""

import socket


def reserve_port(ip: str = "127.0.0.1") -> int:
    """A port that Linux will give to nobody for a minute, unless they ask for it by number."""
    with socket.create_server((ip, 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()  # the end that hangs up first lingers, in TIME_WAIT
    return int(address[1])

"""This computer's address on the local network. It is read from the system, so nothing is sent."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import psutil

_NOT_THE_ROOM = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|ppp|zt)|virtual|vmware|vpn|tailscale",
    re.IGNORECASE,
)


def own_addresses() -> list[str]:
    """The likeliest comes first."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return ranked(
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET
    )


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """From (name, address) pairs: Wi-Fi and cables before virtual machines and VPNs."""
    order = sorted(
        (bool(_NOT_THE_ROOM.search(name)), address.is_link_local, not address.is_private, text)
        for name, text in interfaces
        if not (address := IPv4Address(text)).is_loopback
    )
    return [text for *_, text in order]

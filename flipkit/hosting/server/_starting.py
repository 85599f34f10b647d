"""How kernels are started: on ports that are kept for them, and lighter if they are for a page."""

import sys
from pathlib import Path
from typing import Any

from jupyter_client.connect import port_names
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets import default

from flipkit.hosting.server.ports import reserve_port

_USUAL = [sys.executable, "-m", "ipykernel_launcher"]
_LIGHT = [sys.executable, str(Path(__file__).with_name("_light_kernel.py"))]


class LightKernel(ServerKernelManager):
    def _reserves_ports(self) -> bool:
        return self.transport == "tcp" and sys.platform == "linux"

    @default("cache_ports")
    def _lets_jupyter_pick_ports(self) -> bool:
        return self.transport == "tcp" and not self._reserves_ports()

    def write_connection_file(self, **options: Any) -> None:
        for name in port_names:
            if self._reserves_ports() and not getattr(self, name):
                setattr(self, name, reserve_port(self.ip))
        super().write_connection_file(**options)

    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        command = super().format_kernel_cmd(extra_arguments)
        launch: Any = self._launch_args or {}
        is_for_a_page = "VOILA_REQUEST_URL" in launch.get("env", ())
        return _LIGHT + command[3:] if is_for_a_page and command[:3] == _USUAL else command

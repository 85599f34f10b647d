"""How a page's kernel is started. A notebook in JupyterLab gets the usual one."""

import sys
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

_USUAL = [sys.executable, "-m", "ipykernel_launcher"]
_LIGHT = [sys.executable, str(Path(__file__).with_name("_light_kernel.py"))]


class LightKernel(ServerKernelManager):
    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        command = super().format_kernel_cmd(extra_arguments)
        launch: Any = self._launch_args or {}
        is_for_a_page = "VOILA_REQUEST_URL" in launch.get("env", ())
        return _LIGHT + command[3:] if is_for_a_page and command[:3] == _USUAL else command

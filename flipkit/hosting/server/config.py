"""What makes Voila look and behave like flipkit, standalone or as a Jupyter server extension."""

import mimetypes
import os

from traitlets.config import Config

from flipkit.hosting.server._messages import PromptConnection, WakefulClient
from flipkit.hosting.server.pages import prepare_page
from flipkit_widgets.kit.jupyter import SHARE

# Python asks Windows' registry for these, where another program may have left "text/plain".
_FILE_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".ttf": "font/ttf",
}
_UNUSED_EXTENSIONS = [
    "jupyterlab_pygments",  # no code is shown
    "@jupyterlite/pyodide-kernel-extension",  # from the `site` extra; works only in JupyterLite
    # Binder adds these two, which need JupyterLab around them.
    "@jupyter-server/resource-usage",
    "jupyter-offlinenotebook",
]


def configure(config: Config) -> None:
    for ending, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, ending)

    # Voila finds templates only on Jupyter's search path.
    searched = [str(SHARE), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, searched))

    voila = config.VoilaConfiguration
    voila.template = "flipkit"
    voila.allow_template_override = voila.allow_theme_override = "NO"
    voila.prelaunch_hook = prepare_page
    voila.show_tracebacks = True  # the template shows an error's message, and never its traceback
    voila.extension_denylist = list(_UNUSED_EXTENSIONS)

    config.MappingKernelManager.transport_encryption = "auto"  # other accounts share the machine
    config.AsyncMappingKernelManager.kernel_manager_class = f"{__package__}._starting.LightKernel"
    config.AsyncKernelManager.client_factory = WakefulClient
    # A widget is left broken if any of its messages is dropped.
    config.ZMQChannelsWebsocketConnection.limit_rate = False

    for app in (config.Voila, config.ServerApp):
        app.kernel_websocket_connection_class = PromptConnection

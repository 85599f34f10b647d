"""A static host, such as GitHub Pages: it serves files and nothing else."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        del self.headers["If-Modified-Since"]  # a test may change a file twice in a second
        if not self.server.address.is_down:
            super().do_GET()


class Address(str):
    is_down = False

    @contextmanager
    def down(self):
        """Meanwhile the host hangs up on every request."""
        self.is_down = True
        try:
            yield
        finally:
            self.is_down = False


@contextmanager
def static_host(folder):
    """Gives the address of the folder."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        server.address = Address(f"http://127.0.0.1:{server.server_port}/")
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()

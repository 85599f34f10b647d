"""Bad Wi-Fi between a browser and a test's own server."""

import socket
import struct
import threading
from contextlib import suppress

_UP, _DOWN = "up", "down"


class Proxy:
    """`with Proxy(server) as wifi`, and visit `wifi.url(...)`. `mend` ends any trouble."""

    def __init__(self, server):
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = set()
        self._forgotten = set()
        self._flows = {_UP: threading.Event(), _DOWN: threading.Event()}
        self.mend()
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def url(self, address):
        """One of the server's addresses, by way of this proxy."""
        return address.replace(f":{self._server.port}/", f":{self.port}/", 1)

    def stall(self, up=True, down=True):
        """Hold back what goes up to the server or down from it, and tell neither end."""
        for way, is_held in ((_UP, up), (_DOWN, down)):
            if is_held:
                self._flows[way].clear()

    def forget(self):
        """The open connections go silent for good, as after roaming. New ones work."""
        self._forgotten |= self._sockets

    def cut(self):
        """Reset every connection, losing whatever was held back, and each new one too."""
        self._is_cut = True
        for each in list(self._sockets):
            self._reset(each)
        for flow in self._flows.values():
            flow.set()

    def mend(self):
        self._is_cut = False
        for flow in self._flows.values():
            flow.set()

    def reset(self):
        """A cut that is over at once."""
        self.cut()
        self.mend()

    def _accept(self):
        with suppress(OSError):
            while True:
                self._join(self._listener.accept()[0])

    def _join(self, browser):
        try:
            if self._is_cut:
                raise ConnectionResetError
            server = socket.create_connection(("127.0.0.1", self._server.port))
        except OSError:
            self._reset(browser)
            return
        self._sockets |= {browser, server}
        for ends in ((browser, server, _UP), (server, browser, _DOWN)):
            threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, way):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                self._flows[way].wait()
                if source not in self._forgotten:
                    sink.sendall(data)
        self._flows[way].wait()
        if source not in self._forgotten:
            with suppress(OSError):
                sink.shutdown(socket.SHUT_RDWR)
        self._sockets.discard(source)
        source.close()

    def _reset(self, connection):
        self._sockets.discard(connection)
        with suppress(OSError):
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            connection.shutdown(socket.SHUT_RD)  # wakes the thread that is reading it
        connection.close()

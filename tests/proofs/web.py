"""A web server on loopback that answers with the status named in the path."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class HttpServer(NamedTuple):
    port: int

    def url(self, status):
        return f"http://127.0.0.1:{self.port}/{status}"


class _StatusHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        status = int(self.path.split("/")[1])
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(status)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(f"status {status}\n".encode())

    do_HEAD = do_POST = do_PUT = do_DELETE = do_GET  # noqa: N815


@contextlib.contextmanager
def running_http_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), _StatusHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield HttpServer(server.server_port)
        finally:
            server.shutdown()

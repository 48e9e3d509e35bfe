"""An ordinary round-robin proxy on loopback, which passes over a replica that is down."""

import http.client
import itertools
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Proxy(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, ports):
        super().__init__(("127.0.0.1", 0), Relay)
        self.ports, self.turns = ports, itertools.count()
        self.url = f"http://127.0.0.1:{self.server_port}/telegram"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def relay(self, path, body, headers):
        first = next(self.turns) % len(self.ports)
        for port in self.ports[first:] + self.ports[:first]:
            replica = http.client.HTTPConnection("127.0.0.1", port, timeout=10)
            with closing(replica), suppress(OSError, http.client.HTTPException):
                replica.request("POST", path, body, headers)
                with replica.getresponse() as response:
                    return response.status
        return 502


class Relay(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = self.server.relay(self.path, body, dict(self.headers))
        with suppress(OSError):
            self.send_response_only(status)
            self.end_headers()

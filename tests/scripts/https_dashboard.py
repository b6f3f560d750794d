"""Accepts Dana's requests over HTTPS on the loopback address. Takes a certificate and its key, and prints the port."""

import ssl
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer


class Dashboard(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        reply = f"{self.path.rpartition('/')[2]} successfull\n".encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)


server = HTTPServer(("127.0.0.1", 0), Dashboard)
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain(*sys.argv[1:])
server.socket = context.wrap_socket(server.socket, server_side=True)
print(server.server_port, flush=True)
server.serve_forever()

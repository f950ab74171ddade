"""Stands in for `cloudflared`, and connects to nothing. Files in the folder named by FAKE_PROGRAMS steer it."""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

folder = Path(os.environ["FAKE_PROGRAMS"])
with (folder / "runs").open("a") as runs:
    print(json.dumps({"pid": os.getpid(), "arguments": sys.argv[1:], "settings": list(os.environ)}), file=runs)
print("INF Requesting a tunnel from https://api.trycloudflare.com\n" * 3000, file=sys.stderr, flush=True)
if (folder / "refused").exists():
    sys.exit("ERR status_code=429\nfailed to unmarshal quick Tunnel\x1b[2J")


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(503 if self.path == "/ready" and (folder / "offline").exists() else 200)
        self.end_headers()
        hostname = os.environ.get("FAKE_HOSTNAME", f"run-{os.getpid()}.tunnel.test")
        self.wfile.write(json.dumps({"hostname": hostname} if self.path == "/quicktunnel" else {}).encode())

    def log_message(self, *_):
        pass


host, port = sys.argv[sys.argv.index("--metrics") + 1].split(":")
HTTPServer((host, int(port)), Metrics).serve_forever()

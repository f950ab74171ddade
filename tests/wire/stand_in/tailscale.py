"""Stands in for `tailscale`, and connects to nothing. Files in the folder named by FAKE_PROGRAMS steer it."""

import json
import os
import sys
from pathlib import Path

NAME = "attic.stand-in.ts.net"

folder = Path(os.environ["FAKE_PROGRAMS"])
path = folder / "shared.json"
shared = json.loads(path.read_text()) if path.exists() else {}

match sys.argv[1:]:
    case ["status", "--json"] if (folder / "signed-out").exists():
        print(json.dumps({"BackendState": "NeedsLogin", "Self": {"DNSName": ""}}))
    case ["status", "--json"]:
        print(json.dumps({"BackendState": "Running", "Self": {"DNSName": f"{NAME}."}}))
    case ["funnel", "status", "--json"]:
        print(json.dumps(shared))
    case ["funnel", "--bg", _, _] if (folder / "not-allowed").exists():
        print("Funnel is not enabled on your tailnet.")
    case ["funnel", "--bg", https, port]:
        public = https.removeprefix("--https=")
        shared.setdefault("TCP", {})[public] = {"HTTPS": True}
        shared.setdefault("Web", {})[f"{NAME}:{public}"] = {"Handlers": {"/": {"Proxy": f"http://127.0.0.1:{port}"}}}
        shared.setdefault("AllowFunnel", {})[f"{NAME}:{public}"] = True
        path.write_text(json.dumps(shared))
    case _:
        sys.exit("unknown command")

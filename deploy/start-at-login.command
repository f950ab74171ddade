#!/bin/sh
# For macOS: add this file to Login Items.
cd "$(dirname "$0")/.." && PATH="$PWD/.venv/bin:$PATH" exec /bin/sh deploy/supervise.sh

#!/bin/sh
# Keeps the bot running. Docker alone restarts too soon for Discord's login limit, and takes no exit code as final.
[ $# -eq 0 ] || exec rummikub "$@"

trap 'kill "$child"; wait "$child"; exit 0' TERM INT HUP
while :; do
    rummikub &
    child=$!
    wait "$child"
    case $? in
        0) exit 0 ;;
        78) echo "Fix that, then stop this and start it again." >&2; sleep 2147483647 & ;;
        *) sleep 120 & ;;
    esac
    child=$!
    wait "$child"
done

#!/bin/sh
# Docker restarts too soon for Discord's login limit, and cannot be told that some exit codes are final.
[ $# -eq 0 ] || exec rummikub "$@"

trap 'kill "$child"; wait "$child"; exit 0' TERM INT
while :; do
    rummikub &
    child=$!
    wait "$child"
    case $? in
        0) exit 0 ;;
        78) echo "Fix that, then restart the container." >&2; sleep 2147483647 & ;;
        *) sleep 120 & ;;
    esac
    child=$!
    wait "$child"
done

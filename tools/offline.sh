#!/bin/sh
# Runs a command in a network namespace that has only loopback, where the machine allows one.
if unshare -rn ip link set lo up 2>/dev/null; then
  exec unshare -rn sh -c 'ip link set lo up && exec "$@"' sh "$@"
fi
exec "$@"

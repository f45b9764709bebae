#!/bin/sh
# The command of the Linux packages. Electron serves as its Node, so the system needs none.
folder=$(dirname "$(readlink -f "$0")")

if [ "${1-}" = studio ]; then
  shift
  unset ELECTRON_RUN_AS_NODE
  # Chromium refuses to start its own sandbox as root.
  if [ "$(id -u)" = 0 ]; then set -- --no-sandbox "$@"; fi
  exec "$folder/rummage-studio" "$@"
fi

ELECTRON_RUN_AS_NODE=1 exec "$folder/rummage-studio" "$folder/resources/app/dist/app/src-main/cli/main.js" "$@"

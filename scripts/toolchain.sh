#!/bin/sh
# Prints the `root` folder or the `version` of the Swift toolchain on PATH. Its swiftc may be a link or a proxy.
set -eu

if ! info=$(swiftc -print-target-info 2>/dev/null); then
    echo "Cannot find a working Swift toolchain on PATH. Install Swift 6.3, or add its bin folder to PATH." >&2
    exit 3
fi

field() { printf '%s\n' "$info" | sed -n "s/^ *\"$1\": \"\(.*\)\",\{0,1\}\$/\1/p"; }

case $1 in
root) realpath "$(field runtimeResourcePath)/../.." ;;
version) field compilerVersion ;;
esac

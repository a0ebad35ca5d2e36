#!/bin/sh
# Gradescope runs this once, as root, to build the autograder's image. It installs Swift and learn.
set -eu
umask 022

root=${AUTOGRADER:-/autograder}
source=$root/source
wanted=$(cat "$source/learn/learn-support/swift-version")

install_swift() {
    release=$(echo "$wanted" | sed -n 's/.*(swift-\(.*\)-RELEASE).*/\1/p')
    if [ -z "$release" ]; then
        echo "learn was built with $wanted, which is not a release. Export again from a learn built with one." >&2
        exit 1
    fi
    # shellcheck source=/dev/null
    system=$(. /etc/os-release && echo "$ID$VERSION_ID")
    [ "$(uname -m)" = x86_64 ] || system=$system-$(uname -m)
    address=${SWIFT_MIRROR:-https://download.swift.org}/swift-$release-release/$(echo "$system" | tr -d .)
    address=$address/swift-$release-RELEASE/swift-$release-RELEASE-$system.tar.gz

    # One unreachable source should not stop an install that the others can serve.
    apt-get update -qq </dev/null || true
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends binutils ca-certificates curl g++ git \
        libcurl4-openssl-dev libedit2 libncurses6 libsqlite3-0 libxml2-dev libz3-dev make pkg-config tzdata \
        zlib1g-dev </dev/null
    echo "Downloading $address"
    curl --fail --silent --show-error --location --retry 5 --output "$root/swift.tar.gz" "$address"
    mkdir -p "$root/swift"
    tar -xzf "$root/swift.tar.gz" -C "$root/swift" --strip-components=1 --no-same-owner
    rm "$root/swift.tar.gz"
}

PATH=$root/swift/usr/bin:$PATH
[ "$(sh "$source/learn/learn-support/Source/scripts/toolchain.sh" version 2>/dev/null)" = "$wanted" ] || install_swift
# The built-in lessons are left out of the zip, since they hold their solutions.
mkdir -p "$source/learn/learn-support/Lessons"
PREFIX=$root/learn DESTDIR='' sh "$source/learn/install.sh"

# Students' code runs as nobody, so the hidden checks are closed to it even where the kernel has no Landlock.
chmod a+x "$root"
chmod 700 "$source"
mkdir -p "$root/cache"
as_student=
if [ "$(id -u)" -eq 0 ]; then
    chown -R nobody "$root/cache"
    as_student="setpriv --reuid=nobody --regid=$(id -g nobody) --clear-groups"
fi


# This proves the install, so that a fault stops the image and not a student, and it warms the compiler's cache.
XDG_CACHE_HOME=$root/cache $as_student "$root/learn/bin/learn" doctor

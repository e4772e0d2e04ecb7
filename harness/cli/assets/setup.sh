#!/usr/bin/env bash
# Gradescope runs this once, to build its image. It is written for the Ubuntu base images.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends openjdk-17-jdk-headless g++ python3 bubblewrap curl ca-certificates

# Ubuntu's own Node.js is too old.
version=v22.12.0
case $(uname -m) in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
archive="node-$version-linux-$arch.tar.gz"
cd "$(mktemp -d)"
curl -fsSL -O "https://nodejs.org/dist/$version/$archive" -O "https://nodejs.org/dist/$version/SHASUMS256.txt"
grep " $archive\$" SHASUMS256.txt | sha256sum --check
mkdir -p /opt/node
tar -xzf "$archive" -C /opt/node --strip-components=1 --no-same-owner

# Builds the Java host now, so that no student waits for it.
XDG_CACHE_HOME=/autograder/cache /opt/node/bin/node /autograder/source/playgrade/dist/harness/cli/main.cjs doctor

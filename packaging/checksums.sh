#!/usr/bin/env bash
# Write FOLDER/SHA256SUMS, if FOLDER holds each package of the version that TAG names.
#
#     packaging/checksums.sh v1.1.0 FOLDER
set -euo pipefail
version=${1#v}
cd "$2"
sums=$(sha256sum card-suite-"$version"-{windows-setup.exe,macos-*.zip,linux-*.tar.xz} \
    card-suite_"$version"_*.deb)
echo "$sums" | tee SHA256SUMS

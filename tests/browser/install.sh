#!/usr/bin/env bash
# Installs the packages of package-lock.json beside it, unless they are there already.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

cmp --silent package-lock.json node_modules/.installed-lock && exit
npm ci --include=dev --loglevel=error >&2
cp package-lock.json node_modules/.installed-lock

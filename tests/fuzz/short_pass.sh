#!/usr/bin/env bash
# short_pass.sh TARGET PROGRAM: the seeded pass that CTest runs in every build.
set -euo pipefail
# shellcheck source=tests/fuzz/seeds.sh
source "$(dirname "$0")/seeds.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
lay_out_seeds "$1"
G_DEBUG=fatal-warnings "$2" corpus/*

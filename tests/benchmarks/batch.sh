#!/usr/bin/env bash
# Usage: tests/benchmarks/batch.sh [RAFTER_CLI]
# Times `estimate --batch` on each built-in measurement table, repeated to 100,000 rows. Needs GNU time.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cli=${1:-$root/build/bin/rafter-cli}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

for name in serving local-llm training networks; do
    awk 'NR == 1 { print; next } { rows[n++] = $0 } END { for (i = 0; i < 100000; i++) print rows[i % n] }' \
        "$root/catalogs/measurements/$name.csv" >"$scratch/in.csv"
    env time -o "$scratch/time" -f '%e s, %U s of CPU, %M kB' \
        "$cli" estimate --batch "$scratch/in.csv" >"$scratch/out.csv"
    echo "$name: $(<"$scratch/time"), $(grep -c ',$' "$scratch/out.csv") rows estimated"
done

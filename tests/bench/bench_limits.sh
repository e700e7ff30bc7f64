#!/bin/bash
# What it costs to refuse a file that is just over each limit. Targets: under a second, and under 256 MiB.
# shellcheck source=tests/bench/measure.sh
. "$(dirname "$0")/measure.sh"
"$(dirname "$0")/over_limits.sh" "$scratch"

for file in "$scratch"/*.xml; do
    status=0
    /usr/bin/time -q -f '%U %S %M' -o "$scratch/used" "$adjutant" check "$file" > /dev/null 2>&1 || status=$?
    # Processor time, so that a busy machine gives the same figure.
    awk -v name="$(basename "$file" .xml)" -v status="$status" '{
        printf "limit, %s: %s in %.2f s and %d MiB\n", name, status == 1 ? "refused" : "NOT REFUSED", $1 + $2, $3 / 1024
        exit !(status == 1 && $1 + $2 < 1 && $3 < 256 * 1024)
    }' "$scratch/used" || failed=1
done
exit "$failed"

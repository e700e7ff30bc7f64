#!/bin/bash
# Exact odds to a finish: the whole process beside icepool's where Python can import it, and peak memory.
set -euo pipefail
adjutant=${ADJUTANT:-out/bin/adjutant}
here=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failed=0

question() {
    command=("$adjutant" odds "$here/attrition.xml" round "a.bases=$1" a.to_hit=4 "b.bases=$1" b.to_hit=5 --rounds all --json)
}

# The best of $1 runs of a command, in microseconds.
best() {
    local runs=$1 least=0 start took
    shift
    for ((; runs > 0; runs--)); do
        start=${EPOCHREALTIME/[.,]/}
        "$@" > "$scratch/out"
        took=$((${EPOCHREALTIME/[.,]/} - start))
        if ((least == 0 || took < least)); then least=$took; fi
    done
    echo "$least"
}

question 12
ours=$(best 20 "${command[@]}")
mv "$scratch/out" "$scratch/odds.json"
echo "odds, 12 bases against 12: $((ours / 1000)) ms"
if python3 -c 'import icepool' 2> /dev/null; then
    theirs=$(best 3 python3 "$here/attrition_icepool.py")
    echo "icepool: $((theirs / 1000)) ms, which is $((theirs / ours)) times as long (target: 20)"
    ((theirs >= 20 * ours)) || failed=1
    if python3 "$here/attrition_icepool.py" "$scratch/odds.json"; then
        echo "every outcome has the same fraction in both"
    else
        echo "the fractions differ" >&2
        failed=1
    fi
else
    echo "icepool is not installed, so there is nothing to compare with"
fi

question 24
if [ -x /usr/bin/time ]; then
    /usr/bin/time -f '%e %M' -o "$scratch/used" "${command[@]}" > /dev/null
    read -r seconds peak < "$scratch/used"
    echo "odds, 24 bases against 24: $seconds s, $((peak / 1024)) MiB (target: under 256)"
    ((peak < 256 * 1024)) || failed=1
else
    echo "GNU time is not installed, so memory is not measured"
fi
exit "$failed"

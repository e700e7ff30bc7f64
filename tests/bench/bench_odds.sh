#!/bin/bash
# Exact odds to a finish: the whole process beside icepool's where Python can import it, and peak memory.
# shellcheck source=tests/bench/measure.sh
. "$(dirname "$0")/measure.sh"
here=$(dirname "$0")

question() {
    command=("$adjutant" odds "$here/attrition.xml" round "a.bases=$1" a.to_hit=4 "b.bases=$1" b.to_hit=5 --rounds all --json)
}

question 12
ours=$(best 20 "${command[@]}")
mv "$scratch/out" "$scratch/odds.json"
echo "odds, 12 bases against 12: $((ours / 1000)) ms"
if python3 -c 'import icepool' 2> /dev/null; then
    theirs=$(best 3 python3 "$here/attrition_icepool.py")
    judge "$theirs >= 20 * $ours" "$((theirs / ours)) times as fast as icepool ($((theirs / 1000)) ms; target: 20)"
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
echo "odds, 24 bases against 24: $(ratio "$(best 1 "${command[@]}")" 1000000) s"
memory=$(peak "${command[@]}")
judge "$memory < 256 * 1024" "$((memory / 1024)) MiB at most (target: under 256)"
exit "$failed"

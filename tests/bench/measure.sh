#!/bin/bash
# What the benchmarks share. Source it; it sets $adjutant, $scratch and $failed.
set -euo pipefail
export adjutant=${ADJUTANT:-out/bin/adjutant} failed=0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The best of $1 runs of a command, in microseconds. Its output is left in $scratch/out.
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

# Adds one run's microseconds to the file named $1. Rivals are clocked in turn, so that drift touches both.
clock() {
    best 1 "${@:2}" >>"$scratch/$1"
}

# The median of the runs that clock kept under the name $1, in milliseconds.
median() {
    sort -n "$scratch/$1" | awk '{ at[NR] = $1 } END { printf "%.1f", at[int((NR + 1) / 2)] / 1000 }'
}

# The peak memory of a command, in KiB.
peak() {
    /usr/bin/time -f %M -o "$scratch/peak" "$@" > /dev/null
    cat "$scratch/peak"
}

# $1 divided by $2, to two places.
ratio() {
    printf '%d.%02d' $(($1 / $2)) $(($1 * 100 / $2 % 100))
}

# Says whether a target was met. $1 is a condition for awk, and $2 says it in words.
judge() {
    if awk "BEGIN { exit !($1) }"; then
        echo "  met: $2"
    else
        echo "  MISSED: $2"
        failed=1
    fi
}

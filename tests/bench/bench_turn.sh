#!/bin/bash
# How a whole turn, reports included, grows with ten times the units, on a grid and on open ground.
# ADJUTANT_BEFORE may name a build of 1.0.0.
# shellcheck source=tests/bench/measure.sh
. "$(dirname "$0")/measure.sh"

# The most memory that a command and its children hold at once, in KiB, with each shared page counted once.
peak_together() {
    "$@" > /dev/null &
    local parent=$! children=() child files
    while kill -0 "$parent" 2> /dev/null; do
        files=("/proc/$parent/smaps_rollup")
        read -ra children 2> /dev/null < "/proc/$parent/task/$parent/children" || true
        for child in "${children[@]}"; do files+=("/proc/$child/smaps_rollup"); done
        cat "${files[@]}" 2> /dev/null | awk '$1 == "Pss:" { sum += $2 } END { print sum + 0 }' || true
        sleep 0.02
    done > "$scratch/held"
    wait "$parent"
    sort -n "$scratch/held" | tail -n 1
}

# Sets $took and $memory for the program $1, on the ground $2 with $3 units.
play() {
    awk -v ground="$2" -v units="$3" -v orders="$scratch/orders" -f "$(dirname "$0")/battle.awk" > "$scratch/battle.xml"
    local command=("$1" resolve "$scratch/battle.xml" "$scratch/orders" --seed bench --strict -o "$scratch/turn")
    took=$(best 2 "${command[@]}")
    memory=$(peak_together "${command[@]}")
    rm -r "$scratch/turn"
    echo "$1, a turn of $3 units, $2: $((took / 1000)) ms, $((memory / 1024)) MiB"
}

# Leaves the smaller turn's figures in $small_took and $small_memory.
grow() {
    play "$adjutant" "$1" "$2"
    small_took=$took small_memory=$memory
    play "$adjutant" "$1" $((10 * $2))
    judge "$took <= 15 * $small_took" "$(ratio "$took" "$small_took") times the time (target: 15 at most)"
    judge "$memory <= 15 * $small_memory" "$(ratio "$memory" "$small_memory") times the memory (target: 15 at most)"
}

grow open 200
grow grid 1000
if [ -n "${ADJUTANT_BEFORE:-}" ]; then
    play "$ADJUTANT_BEFORE" grid 1000
    judge "$took >= 3 * $small_took" "$(ratio "$took" "$small_took") times as fast as that (target: 3)"
    judge "$small_memory <= $memory" "$(ratio "$small_memory" "$memory") times its memory (target: 1 at most)"
fi
exit "$failed"

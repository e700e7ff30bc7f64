#!/bin/bash
# Self-play on open ground, beside the same battle on its grid.
# shellcheck source=tests/bench/measure.sh
. "$(dirname "$0")/measure.sh"

# The least processor time that three runs of a command take, in milliseconds.
processor() {
    local TIMEFORMAT='%3U %3S'
    for _ in 1 2 3; do
        { time "$@" > /dev/null 2>&1; } 2>&1
    done | tr , . | awk '{ took = 1000 * ($1 + $2); if (NR == 1 || took < least) least = took } END { printf "%d", least }'
}

# Edgehill has no grid, so it is set beside the other battle of its rules, which has as many units.
for pair in vimeiro-field:vimeiro-map ceresole-field:ceresole-map edgehill-field:cheriton-map; do
    open=$(processor "$adjutant" simulate "scenarios/${pair%:*}" --games 50 --seed bench --jobs 1)
    grid=$(processor "$adjutant" simulate "scenarios/${pair#*:}" --games 50 --seed bench --jobs 1)
    echo "self-play, 50 games: ${pair%:*} $open ms of processor, ${pair#*:} $grid ms"
    judge "$open <= 10 * $grid" "$(ratio "$open" "$grid") times as long (target: 10 at most)"
done
exit "$failed"

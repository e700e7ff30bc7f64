#!/bin/bash
# A thousand games of each map scenario, and two cores beside one.
# shellcheck source=tests/bench/measure.sh
. "$(dirname "$0")/measure.sh"

for scenario in scenarios/*-map; do
    took=$(best 1 "$adjutant" simulate "$scenario" --games 1000 --seed bench --jobs 2)
    echo "self-play, 1000 games of ${scenario#*/} on two cores: $(ratio "$took" 1000000) s"
done
command=("$adjutant" simulate scenarios/vimeiro-map --games 1000 --seed bench)
for _ in 1 2 3 4 5; do
    clock one "${command[@]}" --jobs 1
    clock two "${command[@]}" --jobs 2
done
one=$(median one) two=$(median two)
echo "self-play, 1000 games of vimeiro-map: $one ms on one core, $two ms on two"
if (($(nproc) >= 2)); then
    judge "$one >= 1.7 * $two" "$(awk "BEGIN { printf \"%.2f\", $one / $two }") times as fast on two (target: 1.7)"
fi
exit "$failed"

#!/bin/bash
# A thousand games of each map scenario, and two cores beside one.
# shellcheck source=tests/bench/measure.sh
. "$(dirname "$0")/measure.sh"

for scenario in scenarios/*-map; do
    took=$(best 1 "$adjutant" simulate "$scenario" --games 1000 --seed bench --jobs 2)
    echo "self-play, 1000 games of ${scenario#*/} on two cores: $(ratio "$took" 1000000) s"
done
command=("$adjutant" simulate scenarios/vimeiro-map --games 1000 --seed bench)
one=$(best 2 "${command[@]}" --jobs 1)
two=$(best 2 "${command[@]}" --jobs 2)
echo "two cores are $(ratio "$one" "$two") times as fast as one (target: 1.7)"
((one * 10 >= two * 17 || $(nproc) < 2))

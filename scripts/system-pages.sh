#!/bin/sh
# Writes the manual's page for each built-in rule set: system-pages.sh [FOLDER]
set -eu

adjutant=${ADJUTANT:-out/bin/adjutant}
folder=${1:-docs/systems}

systems=$("$adjutant" list)
mkdir -p "$folder"
echo "$systems" | while read -r id _; do
    page=$("$adjutant" show "$id" --manual)
    printf '%s\n' "$page" >"$folder/$id.md"
done

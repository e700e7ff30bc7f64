#!/bin/sh
# Runs libFuzzer on one target in tests/fuzz/, starting from the project's own files. `make fuzz` builds it first.
#   fuzz.sh FOLDER SECONDS TARGET
# Inputs worth keeping stay in FOLDER/corpus/ for the next run, and any that fails is left in FOLDER/found/.
set -eu
folder=$1
seconds=$2
target=$3
seeds=$folder/seeds/$target

# Copies files into the folder $seeds, under names that cannot clash.
copy() {
    for file in "$@"; do
        cp "$file" "$seeds/$(echo "$file" | tr / -)"
    done
}

sow() {
    case $target in
    conditions)
        grep -ohE ' (when|is|then|change|say|key|else|map|facts)="[^"]{1,120}"' rules-xml/dbn.xml tests/games/*.xml |
            cut -d '"' -f 2 | sort -u | split -l 1 -a 4 - "$seeds/"
        ;;
    imap)
        printf '* 1 FETCH (UID 7 RFC822.SIZE 9 INTERNALDATE "01-Mar-2030 20:00:00 +0100" BODYSTRUCTURE ("a" ("b" NIL)) ' > "$seeds/fetch"
        printf 'BODY[HEADER.FIELDS (FROM)] {4}\r\nab\r\n)\r\n* SEARCH 1 2\r\n* OK [UIDNEXT 3]\r\n' >> "$seeds/fetch"
        printf '* LIST (\\HasNoChildren \\Junk) "/" "Junk Mail"\r\n' > "$seeds/list"
        ;;
    import) copy tests/import/data/* ;;
    office)
        copy tests/import/office/data/*
        for file in tests/import/office/data/*; do
            unzip -Z1 "$file" | grep -E '\.(xml|rels)$' | grep -vE 'theme|settings|font|Props|meta|^\[|^styles' |
                while read -r part; do
                    printf '%s\n%s\f' "$part" "$(unzip -p "$file" "$part")"
                done > "$seeds/$(basename "$file").parts"
        done
        ;;
    markdown | plain | playsheet) copy tests/import/playsheet/data/* ;;
    map) printf 'C2\nnorth\nA1:B2 C3\nA1/A2 B1:C1/west\n. . w\n w w .\n. . .\n' > "$seeds/small" ;;
    mail) copy tests/fuzz/mail/* scenarios/vimeiro-table/turn-1.orders ;;
    orders | turns)
        for file in scenarios/*/*.orders; do
            name=$(basename "$(dirname "$file")")
            { echo "# $name"; cat "$file"; } > "$seeds/$name-$(basename "$file")"
            # Each line alone too, and for the first turn whichever it was written for.
            awk -v name="$name" -v to="$seeds/$name-$(basename "$file")-" '{ sub(/ *#.*/, ""); sub(/^turn [0-9]+ */, "") }
                /^(side|umpire)/ { head = $0; next }
                /./ && !/^end/ { printf "# %s\n%s\n%s\nend\n", name, head, $0 > (to NR); close(to NR) }' "$file"
        done
        awk -F ' [|] ' -v to="$seeds/line-" '/^[a-z]/ {
            printf "# %s\nside %s\n%s\nend\n", $1, $2, $3 > (to NR); close(to NR) }' tests/battle/orders/data/corpus.txt
        ;;
    rules) copy tests/games/*.xml tests/eval/*.xml tests/gen/*.xml tests/odds/*.xml rules-xml/*-*.xml ;;
    scenario) copy scenarios/*/scenario.xml ;;
    settings)
        printf '[a@b]\nimap = imaps://a.b:1\nsmtp: "[::1]" # c\npassword-file ~/p\nfolders=A, B\ntls=none\n' > "$seeds/account"
        printf '%s\n' 'mon, thu' '3 days' '8:30 pm' Europe/Paris '2030-06-18 20:00' 'sunday at noon' | split -l 1 - "$seeds/"
        ;;
    template) copy templates/*.xml ;;
    tiled) copy tests/import/map/data/*.tmx tests/import/map/data/*.csv ;;
    esac
}

# The words and signs of the formats, which chance alone would be slow to find.
words() {
    {
        grep -ohE '(name|value)="[a-z-]+"' rules-xml/*.xsd scenarios/*.xsd templates/*.xsd | cut -d '"' -f 2
        cat docs/rules.md docs/turns.md docs/board.md docs/orders.md | tr '`' @ | grep -oE '@[a-z_.|=(-]{1,12}@' | tr -d @
        case $target in orders | turns)
            grep -oE '"[a-z |-]+\|[a-z |-]*"' src/battle/words/vocabulary.c | tr -d '"' | tr '|' '\n' | sed 's/.*/ & /' ;;
        esac
    } | sort -u | sed 's/.*/"&"/'
}

export G_SLICE=always-malloc G_DEBUG=fatal-criticals UBSAN_OPTIONS=print_stacktrace=1
export LSAN_OPTIONS="suppressions=$PWD/.ci/leaks.supp:print_suppressions=0"
mkdir -p "$folder/found" "$seeds" "$folder/corpus/$target"
words > "$seeds.words"
sow
# Orders are read a line at a time, so more lines only take longer: that target keeps to short files, and favours the
# quicker of them. The turns target reads long ones. libFuzzer searches its list of rare features after each input, and
# one line touches so many that the list must be kept short.
tuning=
case $target in
office) longest=65536 ;;
orders) longest=512 tuning='-entropic_scale_per_exec_time=1 -entropic_feature_frequency_threshold=16' ;;
turns) longest=2048 ;;
*) longest=16384 ;;
esac
# shellcheck disable=SC2086
if ! "$folder/fuzz_$target" -max_total_time="$seconds" -timeout=20 -max_len="$longest" -dict="$seeds.words" \
    $tuning -artifact_prefix="$folder/found/$target-" "$folder/corpus/$target" "$seeds" \
    > "$folder/$target.log" 2>&1; then
    echo "$target: FAILED; see $folder/$target.log" >&2
    exit 1
fi
echo "$target: nothing found. $(tail -n 1 "$folder/$target.log")"

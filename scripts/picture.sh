#!/bin/sh
# Remakes the pictures in the README and in the guides to printing a sheet, umpiring, playing and writing rules.
set -eu
docs=$PWD/docs
PATH=$(cd "$(dirname "${ADJUTANT:-out/bin/adjutant}")" && pwd):$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Runs a guide's blocks of shell, after any sed command has stood in for what the reader does by hand.
follow() {
    awk '/^```/ { shell = /sh$/; next } shell' "$docs/$1.md" | sed "${2:-}" | sh -e >/dev/null
}

keep() {
    pngquant --nofs --strip --force --output "$docs/$1.png" 64 "$2"
    echo "Wrote docs/$1.png"
}

# NAME FILE PAGE, then pdftoppm's options, to crop it.
page() {
    name=$1 file=$2 number=$3
    shift 3
    pdftoppm -png -r 100 -f "$number" -singlefile "$@" "$file" page
    keep "$name" page.png
}

adjutant sheet musket-hex -o sheet.pdf >/dev/null
page sheet sheet.pdf 2 -r 110

follow print-a-sheet "s/> troops.tsv/| sed '\/^Ms\/s\/200\/300\/' &/"
page sheet-table table.pdf 2 -H 469
charts=$(pdftotext -r 100 -f 2 -bbox vimeiro.pdf - | sed -n 's/.*yMin="\([0-9]*\).*>Chances<.*/\1/p')
page sheet-odds vimeiro.pdf 2 -y $((charts - 6)) -H $((1090 - charts))
page sheet-club hastings.pdf 1 -H 205
page sheet-imported raid.pdf 1 -H 290

adjutant new hexes -o bridgehead.xml >/dev/null
adjutant sheet bridgehead.xml -o bridgehead.pdf >/dev/null
adjutant resolve bridgehead-battle.xml bridgehead-turn-1.orders --seed dawn -o turn-1 >/dev/null
page tutorial-sheet bridgehead.pdf 1 -r 80
page tutorial-report turn-1/red.pdf 1 -r 80

follow umpire '/msmtp/d; s/^adjutant game run ford$/& || test $? = 3/'
page umpire-report ford/turn-1/umpire.pdf 1 -r 80 -H 640

adjutant scenario vimeiro-map >/dev/null
adjutant resolve vimeiro-map vimeiro-map/turn-1.orders --seed dawn -o vimeiro >/dev/null
page player-report vimeiro/french.pdf 1 -r 80

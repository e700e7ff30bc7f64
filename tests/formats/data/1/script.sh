#!/bin/sh
# A user's script with every command and flag. It writes into the folder that it is run in.
set -eu
kept=$(dirname "$0")
rules=$kept/rules.xml
battle=$kept/scenario.xml

adjutant --version
adjutant list
adjutant show dbn
adjutant show "$rules" --manual
adjutant check "$rules" dbn --accepted
adjutant table dbn
adjutant table dbn troops --format tsv > troops.tsv
adjutant import troops.tsv --as grid --id troops --title Troops --output troops.xml
printf 'side,id,name,type\nred,r1,Guards,Ms\nblue,b1,Horse,HC\n' | adjutant import - --rules dbn --as forces -o forces.xml
adjutant gen "$kept/club.xml" --output tables
adjutant sheet dbn -o sheet.pdf --paper letter --template ink-saving --distances inches --base 60mm
adjutant sheet --scenario "$battle" --odds --output sheets
adjutant sheet "$rules" --audit

adjutant roll "$rules" shoot b.covered=yes --dice 5
adjutant roll "$rules" shoot --seed kept --json
adjutant odds dbn close_combat a.type=HC b.type=Ms b.uphill --rounds all --keep b.uphill --patient --json
adjutant odds dbn close_combat a.type=HC --vary b.type=Ms,LI --of b.destroyed --format tsv
adjutant odds "$rules" shoot --output odds.pdf --paper a5 --template "$kept/template.xml"

adjutant scenario
adjutant scenario vimeiro-map ours
adjutant handout "$battle" --output packs --paper letter --template large-print --base 30mm --text
adjutant resolve "$battle" "$kept/turn-1.orders" --seed kept --strict --output turn --paper letter --template ink-saving
adjutant resolve "$battle" "$kept/turn-1.orders" -o plain --text-only
adjutant simulate "$battle" --games 2 --seed kept --jobs 2 --json

adjutant game new "$battle" post --name mill --address blue=blue@example.org --paper letter --text-only --seed kept
adjutant game address post umpire=umpire@example.org
password=$(sed -n "s/^password *//p" post/start/blue.orders)
printf "game mill\nturn 1\nside blue\npassword %s\nb2 move 2 ahead\nend\n" "$password" > blue.orders
adjutant game submit post blue.orders
adjutant game status post
adjutant game run post --preview --allow-missing
adjutant game run post --allow-missing
adjutant game undo post --because "a test"
adjutant game verify post

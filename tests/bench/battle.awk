# Prints a dbn scenario of `units` units on the `ground` "grid" or "open", and writes red's orders to the file `orders`.
# It is blocks of ten facing pairs, each with a wood: a third move up, a third attack, and all who can, fire.

function cell(x, y, name) {
    for (x++; x > 0; x = int((x - 1) / 26)) name = sprintf("%c", 65 + (x - 1) % 26) name
    return name (y + 1)
}

# Where unit `i` of a block stands, or would after `steps` forward. Its general is unit 0.
function place(side, block, i, steps, column, row) {
    column = block % across; row = int(block / across)
    if (ground == "grid") return cell(column * 12 + i, row * 10 + (side ? 4 : i ? 6 : 8) - steps)
    return (column * 2200 + 200 + 170 * i) "," (row * 1200 + (side ? 400 : i ? 630 : 900) - 40 * steps)
}

function print_grid(x, y) {
    print "<scenario rules=\"dbn\" title=\"Bench\"><map><key letter=\".\"/><key letter=\"w\" terrain=\"wood\"/><rows>"
    for (y = 0; y < down * 10; y++) {
        for (x = 0; x < across * 12; x++) printf "%s", (x % 12 == 11 && y % 2 ? "w" : ".")
        print ""
    }
    print "</rows></map>"
}

function print_table(block, x, y) {
    print "<scenario format=\"2\" rules=\"dbn\" title=\"Bench\">"
    printf "<table open=\"yes\" width=\"%d\" depth=\"%d\">\n", 2200 * across, 1200 * down
    for (block = 0; block < blocks; block++) {
        x = block % across * 2200; y = int(block / across) * 1200
        printf "<area height=\"1\" x=\"%d\" y=\"%d\" width=\"900\" depth=\"400\"/>\n", x + 500, y + 100
        printf "<area terrain=\"wood\" x=\"%d\" y=\"%d\" width=\"300\" depth=\"700\"/>\n", x + 1800, y + 200
    }
    print "</table>"
}

function print_command(side, block, i, id, type) {
    printf "<command id=\"command%d_%d\">\n", side, block
    for (i = 0; i < 10; i++) {
        id = (side ? "blue_" : "red_") block "_" i
        type = i == 0 ? "GEN" : i % 4 ? "Ms" : "LI"
        printf "<unit id=\"%s\" type=\"%s\" at=\"%s\"/>\n", id, type, place(side, block, i, 0)
        if (!side && i % 3 == 1) print id, "attack blue_" block "_" i > orders
        if (!side && i % 3 == 2) print id, "move to", place(side, block, i, 1) > orders
    }
    print "</command>"
}

BEGIN {
    blocks = units / 20
    across = int(sqrt(ground == "grid" ? blocks : blocks / 2)); down = int((blocks + across - 1) / across)
    if (ground == "grid") print_grid(); else print_table()
    print "side red" > orders
    for (side = 0; side < 2; side++) {
        printf "<side id=\"%s\">\n", side ? "blue" : "red"
        for (block = 0; block < blocks; block++) print_command(side, block)
        print "</side>"
    }
    print "</scenario>"
    print "end" > orders
}

#!/bin/sh
# Writes into a folder, for each limit, a file that is just over it. Both the test and the benchmark of limits use these.
set -eu
cd "$1"

# Prints $2 as many times as $1 says, with any %d as the count so far.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { for (i = 0; i < count; i++) printf text, i }'
}

truncate -s $((64 * 1024 * 1024 + 1)) file-size.xml
{ echo '<rules>'; repeat 1000000 '<note/>\n'; echo '</rules>'; } > elements.xml
{ echo '<rules>'; repeat 250 '<note>'; repeat 250 '</note>'; echo '</rules>'; } > element-depth.xml

{
    echo '<rules>'
    repeat 21 '<fact id="f%d"/>\n'
    echo "<table id='t'><row then='1' when='$(repeat 21 'f%d and ') yes'/><row others='yes' then='2'/></table></rules>"
} > table-cases.xml

{
    echo '<rules><fact id="x" min="0" max="1000"/><fact id="y" min="0" max="999"/><grid id="g" rows="x" columns="y">'
    repeat 1000 '<column key="%d"/>\n'
    repeat 1001 "<row key=\"%d\" cells=\"$(repeat 1000 '1 ')\"/>\n"
    echo '</grid></rules>'
} > table-cells.xml

echo "<rules><fact id='f' is='$(repeat 65 '(')yes$(repeat 65 ')')'/></rules>" > nesting.xml
echo '<rules><procedure id="p"><roll id="r" dice="1001d6"/></procedure></rules>' > dice.xml

rules='<rules><board/><sequence><phase id="p"/></sequence></rules>'
for size in 1001x1000 1000x1001; do
    {
        echo "<scenario>$rules<side id='red'/><side id='blue'/><map><key letter='.'/><rows>"
        repeat "${size#*x}" "$(repeat "${size%x*}" .)\n"
        echo '</rows></map></scenario>'
    } > "map-$size.xml"
done

{
    echo "<scenario>$rules<side id='red'>"
    repeat 100001 '<unit id="u%d"/>\n'
    echo "</side><side id='blue'/></scenario>"
} > units.xml

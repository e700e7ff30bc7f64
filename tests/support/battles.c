#include "support/battles.h"

#include "base/text.h"

#include <string.h>

void battles_write_table(void)
{
    scratch_file("table.xml",
                 "<scenario format='1' rules='dbn' title='The Ford' turns='8' first='french'>\n"
                 "<side id='french' name='French' chief='f0'>\n"
                 "  <unit id='f0' name='Soult' type='GEN'/>\n"
                 "  <unit id='f1' name='70th Line' type='Ms' grade='elite' note='Short of cartridges'/>\n"
                 "  <unit id='f2' name='86th Line' type='Ms'/>\n"
                 "  <unit id='f3' name='Dragoons' type='HC'/>\n"
                 "  <unit id='f4' name='Foot Battery' type='FA'/>\n"
                 "  <unit id='f5' name='Légère &amp; &lt;Co&gt;' type='LI'/>\n"
                 "</side>\n"
                 "<side id='british' name='British' chief='b0'>\n"
                 "  <unit id='b0' name='Wellesley' type='GEN'/>\n"
                 "  <unit id='b1' name='95th Rifles' type='Jg'/>\n"
                 "  <unit id='b2' name='50th Foot' type='Ms'/>\n"
                 "  <unit id='b3' name='Militia' type='Ms' grade='militia'/>\n"
                 "  <unit id='b4' name='Hussars' type='LC'/>\n"
                 "  <unit id='b5' name='Guards' type='Ms' arrives='4'/>\n"
                 "</side>\n"
                 "</scenario>\n");
}

void battles_write_skirmish_rules(void)
{
    scratch_file(
        "skirmish.xml",
        "<rules id='skirmish' format='1' title='Skirmish'><scale unit='yards' short='yd'/>\n"
        "<fact id='arm' label='Arm' default='foot'><option id='foot' label='Foot' look='foot'/>"
        "<option id='scouts' label='Scouts' look='light-foot'/><option id='horse' label='Horse' "
        "look='horse'/>"
        "<option id='raiders' label='Raiders' look='light-horse'/><option id='guns' label='Guns' "
        "look='guns'/>"
        "<option id='staff' label='Staff' look='leader'/><option id='train' label='Train' "
        "look='wagon'/></fact>\n"
        "<fact id='hits' label='Hits' min='0' max='3' default='0' track='yes'/>\n"
        "<fact id='shaken' label='shaken'/>\n"
        "<fact id='ground' of='place' default='open'><option id='open' look='open'/>"
        "<option id='corn' label='Corn' look='field'/><option id='wood' label='Wood' look='wood'/>"
        "<option id='rocks' label='Rocks' look='rough'/><option id='bog' label='Bog' look='marsh'/>"
        "<option id='river' label='River' look='water'/><option id='town' label='Town' look='town'/>"
        "<option id='fort' label='Redoubt' look='fort'/><option id='bridge' label='Bridge' look='bridge'/>"
        "<option id='ruin' label='Ruin' look='rubble'/></fact>\n"
        "<fact id='road' of='place' look='road'/><fact id='burning' of='place' label='burning' "
        "look='fire'/>\n"
        "<fact id='height' of='place' min='0' max='9' default='0'/>\n"
        "<fact id='line' of='edge' default='bare'><option id='bare'/><option id='brook' label='Brook' "
        "look='stream'/>"
        "<option id='hedge' label='Hedge' look='hedge'/><option id='wall' label='Wall' look='wall'/>"
        "<option id='ditch' label='Ditch' look='ditch'/><option id='works' label='Breastwork' "
        "look='works'/></fact>\n"
        "<fact id='range' of='pair' label='Range' min='0' max='999' map='steps'/>\n"
        "<effect id='hits' label='# hit' plural='# hits' change='hits = hits + amount'/>\n"
        "<effect id='shaken' label='shaken' change='shaken = yes'/>\n"
        "<effect id='falls_back' label='falls back' merge='worst' action='push' span='50' blocked='hits'/>\n"
        "<effect id='moves' label='moves #' action='move'/>\n"
        "<settle id='broken' when='hits >= 3' then='destroyed'/>\n"
        "<procedure id='volley' title='Volley'>"
        "<roll id='scored' dice='3d6' at-least='4' label='Hits'/>"
        "<apply then='b.hits=scored'/><apply when='scored = 2' then='b.shaken b.falls_back'/></procedure>\n"
        "<verb id='move' phase='move' say='move to {destination}' then='moves=150'/>\n"
        "<verb id='fire' phase='fire' say='fire at {target}' run='volley' standing='yes'>"
        "<require that='3 >= range' else='it is out of range'/></verb>\n"
        "<sequence><phase id='move' title='Move' simultaneous='yes'><orders/></phase>"
        "<phase id='fire' title='Fire' simultaneous='yes'><orders/></phase></sequence>\n"
        "<board grid='hex' cell='50' cost='if(foe.ground=river, -, distance)' stack='yes' pass='yes' "
        "height='height'/>\n"
        "</rules>\n");
}

void battles_write_skirmish(const char *name, const char *attributes, const char *more_red)
{
    g_autofree char *text = g_strdup_printf(
        "<scenario format='1' rules='skirmish.xml' title='Mill Bridge' %s><map>\n"
        "<key letter='.'/><key letter='w' ground='wood'/><key letter='~' ground='river'/><key letter='=' "
        "road='yes'/>"
        "<key letter='B' ground='bridge'/><key letter='T' ground='town'/><key letter='1' height='1' "
        "label='Hill'/>"
        "<key letter='2' height='2'/><key letter='c' ground='corn'/><key letter='m' ground='bog'/>"
        "<key letter='r' ground='rocks'/><key letter='F' ground='fort' height='1'/><key letter='x' "
        "ground='ruin'/>\n"
        "<rows>\n"
        "w w w . . = . . 1 1 1 . . .\n"
        " w w . . = T T . 1 2 2 1 . .\n"
        "w . . . . = T x . 1 2 1 . r\n"
        " ~ ~ m . = . . . . F 1 . r r\n"
        ". m ~ ~ ~ B ~ ~ . . . . . .\n"
        " . . . . . = . ~ ~ ~ ~ ~ ~ ~\n"
        ". c c . . . = . . . . w w .\n"
        " . c c . . . = = = = = = = =\n"
        ". . . . . . = . . . . . . .\n"
        " . . . . . = . . . . . . . .\n"
        "</rows><cell at='G2' burning='yes'/>\n"
        "<edge between='B9/B10 B9/A10 C9/B10 C9/C10' line='hedge'/><edge between='I9/I10 J9/I10 J9/J10' "
        "line='wall'/>"
        "<edge between='I6/I7 I7/J7 I7/I8 H8/I8 I9/I8' line='brook'/><edge between='L9/L10 M9/L10' "
        "line='ditch'/>"
        "<edge between='D3/D4 E3/D4' line='works'/></map>\n"
        "<place id='mill' name='Mill Bridge' at='F5'/><place id='hill' name='Beacon Hill' at='J2:K2'/>\n"
        "<objective place='mill' points='2'/><objective place='hill' side='red' secret='yes'/>\n"
        "<side id='blue' name='Blue' home='south'>\n"
        "<unit id='b1' name='Fusiliers' at='E7'/><unit id='b2' arm='guns' at='G6'/>"
        "<unit id='b3' arm='horse' at='C10'/><unit id='b4' arm='staff' at='E9'/><unit id='b5' arm='train' "
        "at='E9'/>\n"
        "</side><side id='red' name='Red' home='north'>\n"
        "<unit id='r1' name='Grenadiers' at='E4'/><unit id='r2' arm='scouts' at='H4'/>%s\n"
        "</side></scenario>\n",
        attributes, more_red);
    scratch_file(name, text);
}

json_t *scratch_json(const char *name)
{
    json_error_t error;
    json_t *root = json_load_file(scratch_path(name), 0, &error);
    if (!root)
        fail_msg("%s: %s", name, error.text);
    return root;
}

char *scratch_prose(const char *name)
{
    g_autofree char *text = read_file(scratch_path(name));
    return text_squeeze(text);
}

const char *json_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

json_t *json_find(json_t *report, const char *list, const char *key, const char *value)
{
    json_t *items = json_object_get(report, list);
    for (size_t i = 0; i < json_array_size(items); i++)
        if (strcmp(json_text(json_array_get(items, i), key), value) == 0)
            return json_array_get(items, i);
    fail_msg("none of the %s has %s '%s'", list, key, value);
    return NULL;
}

/* A map in letters, for mail and terminals: the scenario's own key, with each unit's id in its cell. */
#include "publish/map.h"

#include "base/text.h"
#include "publish/roster.h"
#include "rules/names.h"

#include <string.h>

enum { ROOM = 68, WIDEST_ID = 5, MOST_CELLS = 4000 };

typedef struct {
    Outlook *outlook;
    const Map *map;
    char **marks; /* for each cell; NULL if it has only its letter */
    int pitch;
    bool stacks, memories;
} Letters;

static void mark_units(Letters *letters)
{
    const Scenario *scenario = letters->outlook->scenario;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < scenario->unit_count; i++) {
            const Unit *unit = &letters->outlook->position->units[i];
            if (pass ? unit->state != UNIT_UNKNOWN || unit->last_seen.turn == 0 : unit->state != UNIT_IN_PLAY)
                continue;
            char **mark = &letters->marks[pass ? unit->last_seen.cell : unit->cell];
            if (*mark && (pass || g_str_has_suffix(*mark, "+")))
                continue;
            const char *id = entity_id(scenario, i);
            g_autofree char *first =
                *mark ? *mark : g_utf8_substring(id, 0, MIN(g_utf8_strlen(id, -1), WIDEST_ID));
            letters->stacks |= *mark != NULL;
            letters->memories |= pass;
            *mark = g_strconcat(first, *mark ? "+" : pass ? "?" : "", NULL);
            letters->pitch = MAX(letters->pitch, (int)g_utf8_strlen(*mark, -1) + 1);
        }
    }
}

static void append_cell(GString *out, const Letters *letters, const char *text)
{
    g_string_append_printf(out, "%s%*s", text, MAX(0, letters->pitch - (int)g_utf8_strlen(text, -1)), "");
}

static void add_strip(Doc *doc, const Letters *letters, int first, int end)
{
    const Grid *grid = &letters->map->grid;
    g_autoptr(GString) out = g_string_new("    ");
    for (int column = first; column < end; column++) {
        char name[CELL_NAME_SIZE];
        grid_cell_name(grid, column, name);
        name[strcspn(name, "0123456789")] = '\0';
        append_cell(out, letters, name);
    }
    for (int row = 0; row < grid->height; row++) {
        text_end_line(out);
        g_string_append_printf(out, "%2d  %*s", row + 1, grid->hex && row % 2 ? letters->pitch / 2 : 0, "");
        for (int cell = row * grid->width + first; cell < row * grid->width + end; cell++) {
            char letter[8] = {0};
            g_unichar_to_utf8(g_array_index(letters->map->keys, Key, letters->map->key_of[cell]).letter,
                              letter);
            append_cell(out, letters, letters->marks[cell] ? letters->marks[cell] : letter);
        }
    }
    doc_preformatted(doc, g_strchomp(out->str));
}

static void add_key_meaning(DocText *text, const Ruleset *rules, const Key *key)
{
    int said = 0;
    for (int i = 0; !key->label && i < rules->fact_count; i++) {
        const Fact *fact = &rules->facts[i];
        if (key->values[i] == VALUE_UNSET || (fact->type == TYPE_FLAG && !key->values[i]))
            continue;
        g_autofree char *value = names_value_label(rules, fact->type, fact->choice, key->values[i]);
        doc_addf(text, DOC_PLAIN, "%s%s%s%s", said++ ? ", " : "",
                 fact->type == TYPE_CHOICE ? "" : fact->label, fact->type == TYPE_NUMBER ? " " : "",
                 fact->type == TYPE_FLAG ? "" : value);
    }
    doc_add(text, DOC_PLAIN, key->label ? key->label : said ? NULL : "plain ground");
}

static void add_key(Doc *doc, const Letters *letters)
{
    DocText *text = doc_add(doc_paragraph(doc), DOC_PLAIN, "North is up.");
    for (guint i = 0; i < letters->map->keys->len; i++) {
        const Key *key = &g_array_index(letters->map->keys, Key, i);
        char letter[8] = {0};
        g_unichar_to_utf8(key->letter, letter);
        add_key_meaning(doc_addf(text, DOC_PLAIN, "%s[%s] ", i ? "; " : " ", letter), letters->outlook->rules,
                        key);
    }
    doc_add(text, DOC_PLAIN, letters->stacks ? "; [+] after an id: more units there" : NULL);
    doc_add(text, DOC_PLAIN, letters->memories ? "; [?] after an id: last seen there" : NULL);
}

static void add_places(Doc *doc, Outlook *outlook)
{
    const Scenario *scenario = outlook->scenario;
    DocText *text = NULL;
    for (int i = 0; i < scenario->place_count; i++) {
        int place = entity_of_place(scenario, i), cell = position_cell_of(outlook->position, place);
        if (cell == NO_CELL)
            continue;
        char name[CELL_NAME_SIZE];
        text = text ? doc_add(text, DOC_PLAIN, "; ") : doc_add(doc_paragraph(doc), DOC_PLAIN, "Places: ");
        doc_addf(text, DOC_PLAIN, "%s %s %s", outlook_title(outlook, place),
                 scenario->places[i].cells.count > 1 ? "around" : "at",
                 grid_cell_name(&scenario->map->grid, cell, name));
    }
}

/* The cells that are not what their letter says. */
static void add_differences(Doc *doc, const Letters *letters)
{
    Outlook *outlook = letters->outlook;
    DocText *text = NULL;
    for (int cell = 0; cell < grid_cell_count(&letters->map->grid); cell++) {
        const Key *key = &g_array_index(letters->map->keys, Key, letters->map->key_of[cell]);
        int entity = entity_of_cell(outlook->scenario, cell), said = 0;
        for (int i = 0; i < outlook->rules->fact_count; i++) {
            int value = outlook->rules->facts[i].of == OF_PLACE ? position_get(outlook->position, entity, i)
                                                                : VALUE_UNSET;
            g_autofree char *words =
                value != VALUE_UNSET && value != key->values[i] ? roster_fact(outlook, entity, i) : NULL;
            char name[CELL_NAME_SIZE];
            if (words && said++ == 0) {
                text =
                    text ? doc_add(text, DOC_PLAIN, "; ") : doc_add(doc_paragraph(doc), DOC_PLAIN, "Also: ");
                doc_addf(text, DOC_PLAIN, "%s %s", grid_cell_name(&letters->map->grid, cell, name), words);
            } else if (words) {
                doc_addf(text, DOC_PLAIN, ", %s", words);
            }
        }
    }
}

void map_add_letters(Doc *doc, Outlook *outlook)
{
    const Map *map = outlook->scenario->map;
    int cells = grid_cell_count(&map->grid);
    if (cells > MOST_CELLS) {
        doc_add(doc_paragraph(doc), DOC_PLAIN, "The map is too large to set in letters; see the picture.");
        return;
    }
    Letters letters = {.outlook = outlook, .map = map, .marks = g_new0(char *, cells), .pitch = 3};
    mark_units(&letters);
    letters.pitch += map->grid.hex && letters.pitch % 2;
    int most = ROOM / letters.pitch, strips = (map->grid.width + most - 1) / most;
    for (int strip = 0; strip < strips; strip++)
        add_strip(doc, &letters, strip * map->grid.width / strips, (strip + 1) * map->grid.width / strips);
    add_key(doc, &letters);
    add_places(doc, outlook);
    add_differences(doc, &letters);
    for (int cell = 0; cell < cells; cell++)
        g_free(letters.marks[cell]);
    g_free(letters.marks);
}

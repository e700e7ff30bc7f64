/* Kinds of ground, the <map> that is made of them, and the rules that it is read under. */
#include "import/map/terrain_private.h"

#include "base/text.h"
#include "battle/xml/position_file.h"
#include "builtin/rulesets.h"
#include "rules/model/names.h"

enum { MOST_KINDS = 20000, ERROR_WEIGHT = 1000, FIRST_SPARE_LETTER = 0xC0 };

/* It has no padding, since it is compared as bytes. */
typedef struct {
    const char *label;
    int values[];
} GroundKind;

static const GroundKind *kind_at(const TerrainReader *reader, int kind)
{
    return g_bytes_get_data(reader->kinds->pdata[kind], NULL);
}

bool terrain_is_full(const TerrainReader *reader)
{
    return reader->kinds->len > MOST_KINDS;
}

bool terrain_number(TerrainReader *reader, Grid *grid, const char *first, Site site)
{
    return !first || diag_passes(reader->diag, site, grid_number_from(grid, first));
}

int terrain_kind(TerrainReader *reader, const int *values, const char *label)
{
    const Ruleset *rules = reader->rules;
    size_t size = sizeof(GroundKind) + rules->fact_count * sizeof(int);
    GroundKind *kind = g_malloc0(size);
    kind->label = label ? g_string_chunk_insert_const(reader->labels, label) : NULL;
    for (int i = 0; i < rules->fact_count; i++)
        kind->values[i] = rules->facts[i].of == OF_PLACE ? values[i] : VALUE_UNSET;
    g_autoptr(GBytes) bytes = g_bytes_new_take(kind, size);
    gpointer number = NULL;
    if (g_hash_table_lookup_extended(reader->kind_of, bytes, NULL, &number) || terrain_is_full(reader))
        return GPOINTER_TO_INT(number);
    g_hash_table_insert(reader->kind_of, bytes, GINT_TO_POINTER(reader->kinds->len));
    g_ptr_array_add(reader->kinds, g_steal_pointer(&bytes));
    return (int)reader->kinds->len - 1;
}

int terrain_over(TerrainReader *reader, int under, int over)
{
    gpointer pair = GINT_TO_POINTER(under * (MOST_KINDS + 1) + over), known = NULL;
    if (under == 0 || over == 0 || terrain_is_full(reader))
        return MAX(under, over);
    if (g_hash_table_lookup_extended(reader->overlays, pair, NULL, &known))
        return GPOINTER_TO_INT(known);
    const GroundKind *lower = kind_at(reader, under), *upper = kind_at(reader, over);
    g_autofree int *values = terrain_new_values(reader);
    bool covers = upper->label != NULL;
    for (int i = 0; i < reader->rules->fact_count; i++) {
        values[i] = upper->values[i] == VALUE_UNSET ? lower->values[i] : upper->values[i];
        covers |= upper->values[i] != VALUE_UNSET && reader->rules->facts[i].type == TYPE_CHOICE;
    }
    int kind = terrain_kind(reader, values, covers ? upper->label : lower->label);
    g_hash_table_insert(reader->overlays, pair, GINT_TO_POINTER(kind));
    return kind;
}

void terrain_write_facts(const TerrainReader *reader, const int *values, unsigned scopes, const char *element,
                         XmlDraft *draft)
{
    g_autoptr(GString) namesakes = g_string_new(NULL);
    for (int i = 0; i < reader->rules->fact_count; i++) {
        const Fact *fact = &reader->rules->facts[i];
        if (values[i] == VALUE_UNSET || !(scopes >> fact->of & 1))
            continue;
        g_autofree char *value = names_value_id(reader->rules, fact->type, fact->choice, values[i]);
        if (xsd_since(reader->xsd, element, fact->id))
            g_string_append_printf(namesakes, "%s%s=%s", namesakes->len ? " " : "", fact->id, value);
        else
            draft_attribute(draft, fact->id, value);
    }
    draft_attribute(draft, "facts", namesakes->str);
}

/* The letters that would best recall a kind, for the caller to free. */
static char *fitting_letters(const TerrainReader *reader, const GroundKind *kind)
{
    g_autoptr(GString) words = g_string_new(kind->label);
    for (int i = 0; i < reader->rules->fact_count; i++) {
        const Fact *fact = &reader->rules->facts[i];
        int value = kind->values[i];
        if (value != VALUE_UNSET && value != fact_fixed_default(fact))
            g_string_append(words, fact->type == TYPE_CHOICE ? fact->options[value].id : fact->id);
    }
    g_autofree char *slug = cells_slug(words->str);
    return *slug ? g_strdup_printf("%c%c%s", *slug, g_ascii_toupper(*slug), slug) : g_strdup(".");
}

static gunichar choose_letter(const TerrainReader *reader, int kind, GHashTable *taken)
{
    g_autofree char *fitting = fitting_letters(reader, kind_at(reader, kind));
    g_autofree char *letters = g_strconcat(fitting, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, NULL);
    for (const char *letter = letters; *letter; letter++)
        if (g_hash_table_add(taken, GINT_TO_POINTER(*letter)))
            return *letter;
    gunichar spare = FIRST_SPARE_LETTER + g_hash_table_size(taken);
    while (!g_unichar_isalpha(spare) || !g_hash_table_add(taken, GUINT_TO_POINTER(spare)))
        spare++;
    return spare;
}

static void write_key(const TerrainReader *reader, int kind, gunichar letter, Site site, XmlDraft *draft)
{
    char text[8] = "";
    g_unichar_to_utf8(letter, text);
    draft_line(draft, site, "    <key");
    draft_attribute(draft, "letter", text);
    draft_attribute(draft, "label", kind_at(reader, kind)->label);
    terrain_write_facts(reader, kind_at(reader, kind)->values, SCOPES_PLACE, "key", draft);
    draft_append(draft, "/>");
}

static void write_rows(const Grid *grid, const int *cells, const gunichar *letter_of, Site site,
                       XmlDraft *draft)
{
    draft_line(draft, site, "    <rows>");
    for (int start = 0; start < grid_cell_count(grid); start += grid->width) {
        g_autoptr(GString) row = g_string_new(NULL);
        for (int cell = start; cell < start + grid->width; cell++)
            g_string_append_unichar(g_string_append_c(row, ' '), letter_of[cells[cell]]);
        draft_line(draft, site, !grid_has_columns(grid) && grid_is_set_in(grid, start) ? "      " : "     ");
        text_append_xml(draft->xml, row->str);
    }
    draft_line(draft, site, "    </rows>");
}

void terrain_write_map(TerrainReader *reader, const Grid *grid, const int *cells, GHashTable *letters,
                       Site site, XmlDraft *draft)
{
    g_autofree gunichar *letter_of = g_new0(gunichar, reader->kinds->len);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    char first[CELL_NAME_SIZE];
    if (terrain_is_full(reader))
        diag_error(reader->diag, site, "over the limit of 1,000 kinds of ground on a map");
    for (guint kind = 0; letters && kind < reader->kinds->len; kind++)
        g_hash_table_add(taken, g_hash_table_lookup(letters, GUINT_TO_POINTER(kind)));
    draft_line(draft, site, "  <map");
    draft_attribute(draft, "stagger", grid->stagger ? GRID_STAGGERS[grid->stagger] : NULL);
    draft_attribute(draft, "numbers", grid->numbering.digits ? grid_cell_name(grid, 0, first) : NULL);
    draft_append(draft, ">");
    for (const int *kind = cells; kind < cells + grid_cell_count(grid); kind++) {
        if (letter_of[*kind])
            continue;
        gunichar kept = letters ? GPOINTER_TO_UINT(g_hash_table_lookup(letters, GINT_TO_POINTER(*kind))) : 0;
        letter_of[*kind] = kept ? kept : choose_letter(reader, *kind, taken);
        write_key(reader, *kind, letter_of[*kind], site, draft);
    }
    write_rows(grid, cells, letter_of, site, draft);
}

XmlDraft *terrain_begin(const TerrainReader *reader, const char *title, Site site)
{
    XmlDraft *draft = draft_new_scenario(site);
    draft_attribute(draft, "title", reader->options->title ? reader->options->title : title);
    return draft;
}

char *terrain_finish(const TerrainReader *reader, XmlDraft *draft, Site site)
{
    draft_line(draft, site, "</scenario>");
    return diag_errors(reader->diag) == 0
               ? draft_finish_scenario(draft, 2, reader->rules_name, reader->options->output, reader->diag)
               : NULL;
}

static char *write_under(const Ruleset *rules, const char *name, const ImportOptions *options,
                         TerrainWriter *write, const void *map, Diag *diag)
{
    g_autoptr(Xsd) xsd = xsd_new(position_schema());
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) kinds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GHashTable) kind_of = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autoptr(GHashTable) overlays = g_hash_table_new(NULL, NULL);
    g_autoptr(GStringChunk) labels = g_string_chunk_new(256);
    TerrainReader reader = {rules, name, options, diag, xsd, said, kinds, kind_of, overlays, labels};
    g_autofree int *plain = terrain_new_values(&reader);
    terrain_kind(&reader, plain, NULL);
    return write(&reader, map);
}

static const Ruleset *best_fit(const ImportOptions *options, TerrainWriter *write, const void *map)
{
    const Ruleset *best = NULL;
    gint64 least = G_MAXINT64;
    for (const Ruleset *const *rules = builtin_rulesets; *rules && least > 0; rules++) {
        if (!(*rules)->board)
            continue;
        g_autoptr(Diag) trial = diag_new();
        g_free(write_under(*rules, (*rules)->id, options, write, map, trial));
        gint64 misfit = (gint64)ERROR_WEIGHT * diag_errors(trial) + diag_warnings(trial);
        best = misfit < least ? *rules : best;
        least = MIN(least, misfit);
    }
    return best;
}

char *terrain_import(const char *name, const ImportOptions *options, TerrainWriter *write, const void *map,
                     Site site, Diag *diag)
{
    g_autoptr(ConstRuleset) rules =
        name ? builtin_open_rules(name, ".", site, diag) : rules_ref(best_fit(options, write, map));
    if (!rules)
        return NULL;
    if (!rules->board) {
        diag_error(diag, site, "the rules '%s' have no <board>, so they cannot be played on a map",
                   rules->id);
        return NULL;
    }
    if (!name)
        diag_warning(
            diag, (Site){site.file, 0, 0},
            "this is read under the rules '%s', since no built-in set fits it better: --rules names others",
            rules->id);
    return write_under(rules, name ? name : rules->id, options, write, map, diag);
}

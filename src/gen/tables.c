/* The frame of the two files, and the names within them. */
#include "base/array.h"
#include "base/path.h"
#include "base/text.h"
#include "gen/tables_private.h"

enum { MAX_STRING = 1000 }; /* characters: C promises only 4,095 bytes */

static const char header_opening[] =
    "#ifndef @_TABLES_H\n"
    "#define @_TABLES_H\n"
    "\n"
    "#ifdef __cplusplus\n"
    "extern \"C\" {\n"
    "#endif\n"
    "\n"
    "/* No value: a \"-\" cell, or a fact of a unit that is not there. */\n"
    "#define @_NONE (-2147483647 - 1)\n"
    "/* An argument is out of range, or the rules say that the case cannot happen. */\n"
    "#define @_INVALID (-2147483647)\n"
    "/* Arithmetic stops at plus or minus this. */\n"
    "#define @_LIMIT 1000000000\n"
    "\n"
    "/* Dice such as 2D6+1, as one int. */\n"
    "#define @_DICE(count, sides, bonus) ((count) * 1048576 + (sides) * 1024 + (bonus) + 512)\n"
    "#define @_DICE_COUNT(dice) ((dice) / 1048576)\n"
    "#define @_DICE_SIDES(dice) ((dice) / 1024 % 1024)\n"
    "#define @_DICE_BONUS(dice) ((dice) % 1024 - 512)\n"
    "\n"
    "extern const char $_fingerprint[];\n";

static const char result_types[] =
    "\n"
    "typedef struct {\n"
    "    const char *on; /* \"\" for the party that the table is read for, \"foe\", or a role */\n"
    "    $_effect effect;\n"
    "    int amount;\n"
    "} $_effect_item;\n"
    "\n"
    "typedef struct {\n"
    "    int count; /* or @_NONE, or @_INVALID */\n"
    "    $_effect_item effects[@_MOST_EFFECTS];\n"
    "} $_effect_list;\n";

/* The names in the text above, in the helpers and in the functions' bodies. */
static const char fixed_names[] =
    "@_TABLES_H @_NONE @_INVALID @_LIMIT @_DICE @_DICE_COUNT @_DICE_SIDES @_DICE_BONUS "
    "@_MOST_EFFECTS $_fingerprint $_effect_item $_effect_list calculate compare among within outside "
    "by_option by_number add_effect add_result cells row rows column columns result total facts";

/* An option or an effect. */
typedef struct {
    const char *id, *label;
    const CName *name;
} Enumerator;

typedef struct {
    const char *title;
    const CName *type, *count, *ids, *labels;
    GArray *members; /* of Enumerator */
} Enumeration;

static void clear_enumeration(gpointer enumeration)
{
    g_array_unref(((Enumeration *)enumeration)->members);
}

const char *tables_symbol(const CWriter *writer, const void *part)
{
    return ((const CName *)g_hash_table_lookup(writer->symbols, part))->text;
}

/* `second` may be NULL. */
static const CName *ask(CWriter *writer, const char *first, const char *second, bool capitals,
                        const Provenance *mark)
{
    g_autofree char *words = g_strjoin(" ", writer->prefix, first, second, NULL);
    return c_names_ask(writer->names, words, capitals, mark->site);
}

static const CName *reserve(CWriter *writer, const char *pattern)
{
    g_autoptr(GString) text = g_string_new(NULL);
    tables_put(writer, text, pattern);
    return c_names_reserve(writer->names, text->str);
}

static const CName *remember(CWriter *writer, const void *part, const CName *name)
{
    g_hash_table_insert(writer->symbols, (gpointer)part, (gpointer)name);
    return name;
}

static Enumeration name_effects(CWriter *writer)
{
    const Ruleset *rules = writer->rules;
    Enumeration effects = {.title = "Effects", .members = array_new(sizeof(Enumerator), NULL)};
    effects.type = reserve(writer, "$_effect");
    effects.count = reserve(writer, "@_EFFECT_COUNT");
    effects.ids = reserve(writer, "$_effect_ids");
    effects.labels = reserve(writer, "$_effect_labels");
    for (const Effect *effect = rules->effects; effect < rules->effects + rules->effect_count; effect++) {
        const CName *name = ask(writer, "effect", effect->id, true, &effect->mark);
        Enumerator member = {effect->id, effect->label, remember(writer, effect, name)};
        g_array_append_val(effects.members, member);
    }
    return effects;
}

static Enumeration name_options(CWriter *writer, const Fact *fact)
{
    Enumeration options = {.title = fact->label, .members = array_new(sizeof(Enumerator), NULL)};
    options.type = remember(writer, fact, ask(writer, fact->id, NULL, false, &fact->mark));
    options.count = ask(writer, fact->id, "count", true, &fact->mark);
    options.ids = ask(writer, fact->id, "ids", false, &fact->mark);
    options.labels = ask(writer, fact->id, "labels", false, &fact->mark);
    for (const Option *option = fact->options; option < fact->options + fact->option_count; option++) {
        const char *id = g_ascii_strcasecmp(option->id, "count") == 0 ? "count_" : option->id;
        const CName *name = ask(writer, fact->id, id, true, &option->mark);
        Enumerator member = {option->id, option->label, remember(writer, option, name)};
        g_array_append_val(options.members, member);
    }
    return options;
}

/* Returns the enumerations, for the caller to unref. */
static GArray *name_everything(CWriter *writer)
{
    const Ruleset *rules = writer->rules;
    g_auto(GStrv) patterns = text_words(fixed_names);
    for (char **pattern = patterns; *pattern; pattern++)
        reserve(writer, *pattern);
    GArray *enumerations = array_new(sizeof(Enumeration), clear_enumeration);
    Enumeration effects = name_effects(writer);
    for (int i = 0; i < rules->fact_count; i++) {
        if (rules->facts[i].type == TYPE_CHOICE && rules->facts[i].choice == i) {
            Enumeration options = name_options(writer, &rules->facts[i]);
            g_array_append_val(enumerations, options);
        }
    }
    g_array_append_val(enumerations, effects);
    for (const Constant *each = rules->constants; each < rules->constants + rules->constant_count; each++)
        remember(writer, each, ask(writer, each->id, NULL, true, &each->mark));
    for (const Table *table = rules->tables; table < rules->tables + rules->table_count; table++)
        for (const Field *field = table->fields; field < table->fields + table->field_count; field++)
            remember(writer, field, ask(writer, table->id, field->id, false, &table->mark));
    for (const Sum *sum = rules->sums; sum < rules->sums + rules->sum_count; sum++) {
        remember(writer, sum, ask(writer, sum->id, NULL, false, &sum->mark));
        remember(writer, &sum->terms, ask(writer, sum->id, "facts", false, &sum->mark));
        remember(writer, &sum->term_count, ask(writer, sum->id, "default facts", false, &sum->mark));
    }
    c_names_settle(writer->names, writer->diag);
    return enumerations;
}

static void put_strings(CWriter *writer, GString *header, const Enumeration *enumeration, bool labels)
{
    const char *name = (labels ? enumeration->labels : enumeration->ids)->text;
    g_string_append_printf(header, "extern const char *const %s[%s];\n", name, enumeration->count->text);
    g_string_append_printf(writer->definitions, "\nconst char *const %s[%s] = {\n", name,
                           enumeration->count->text);
    for (guint i = 0; i < enumeration->members->len; i++) {
        const Enumerator *member = &g_array_index(enumeration->members, Enumerator, i);
        const char *text = labels ? member->label : member->id;
        g_autofree char *clipped = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_STRING));
        c_text_string(g_string_append(writer->definitions, "    "), clipped);
        g_string_append(writer->definitions, ",\n");
    }
    g_string_append(writer->definitions, "};\n");
}

static void put_enum(CWriter *writer, GString *header, const Enumeration *enumeration)
{
    c_text_comment(g_string_append_c(header, '\n'), "%s", enumeration->title);
    g_string_append(header, "\ntypedef enum {\n");
    for (guint i = 0; i < enumeration->members->len; i++) {
        const Enumerator *member = &g_array_index(enumeration->members, Enumerator, i);
        g_string_append_printf(header, "    %s, ", member->name->text);
        c_text_comment(header, "%s", member->label);
        g_string_append_c(header, '\n');
    }
    g_string_append_printf(header, "    %s\n} %s;\n", enumeration->count->text, enumeration->type->text);
    put_strings(writer, header, enumeration, false);
    put_strings(writer, header, enumeration, true);
}

static void put_values(CWriter *writer, GString *header, const GArray *enumerations)
{
    const Ruleset *rules = writer->rules;
    for (guint i = 0; i < enumerations->len; i++)
        put_enum(writer, header, &g_array_index(enumerations, Enumeration, i));
    for (int i = 0; i < rules->constant_count; i++) {
        const Constant *constant = &rules->constants[i];
        g_string_append_printf(header, "%s    %s = %d, ", i ? "" : "\nenum {\n",
                               tables_symbol(writer, constant), constant->value);
        c_text_comment(header, constant->choice == SCALE_WHOLE ? "%s" : "%s, times 720",
                       constant->label ? constant->label : constant->id);
        g_string_append(header, i + 1 < rules->constant_count ? "\n" : "\n};\n");
    }
}

static GString *start_file(const Ruleset *rules)
{
    GString *out = g_string_new(NULL);
    c_text_comment(out, "%s: lookup tables, from the rule set '%s' (fingerprint %s).", rules->title,
                   rules->id, rules->fingerprint);
    return g_string_append(
        out, "\n/* Written by 'adjutant gen'. Change the rules and run it again; do not edit this. */\n");
}

static void add_files(CWriter *writer, const char *values, Output *output, const char *stem)
{
    g_autoptr(GString) header = start_file(writer->rules);
    tables_put(writer, header, header_opening);
    g_string_append_printf(header, "%s\nenum { %s_MOST_EFFECTS = %d };\n", values, writer->capitals,
                           MAX(writer->most_effects, 1));
    tables_put(writer, header, result_types);
    g_string_append_printf(header, "%s\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n",
                           writer->declarations->str);

    g_autoptr(GString) source = start_file(writer->rules);
    g_string_append_printf(source, "#include \"%s.h\"\n\n", stem);
    tables_put(writer, source,
               "_Static_assert(sizeof(int) >= 4, \"values need 32 bits\");\n\nconst char "
               "$_fingerprint[] = ");
    g_string_append_printf(source, "\"%s\";\n", writer->rules->fingerprint);
    tables_put_helpers(writer, source);
    g_string_append(source, writer->definitions->str);

    g_autofree char *header_name = g_strconcat(stem, ".h", NULL);
    g_autofree char *source_name = g_strconcat(stem, ".c", NULL);
    output_add_text(output, header_name, header->str);
    output_add_text(output, source_name, source->str);
}

char *tables_write(const Ruleset *rules, Output *output, Diag *diag)
{
    g_autoptr(CNames) names = c_names_new(NULL);
    g_autoptr(GHashTable) symbols = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) functions = g_hash_table_new_full(NULL, NULL, NULL, tables_free_function);
    g_autoptr(GString) values = g_string_new(NULL);
    g_autoptr(GString) declarations = g_string_new(NULL);
    g_autoptr(GString) definitions = g_string_new(NULL);
    g_autofree char *prefix = c_names_prefix(rules->id);
    g_autofree char *capitals = g_ascii_strup(prefix, -1);
    g_autoptr(Scene) blank = scene_new(rules);
    CWriter writer = {.rules = rules,
                      .blank = &blank->world,
                      .diag = diag,
                      .prefix = prefix,
                      .capitals = capitals,
                      .names = names,
                      .symbols = symbols,
                      .functions = functions,
                      .declarations = declarations,
                      .definitions = definitions};
    g_autoptr(GArray) enumerations = name_everything(&writer);
    put_values(&writer, values, enumerations);
    for (int i = 0; i < rules->table_count; i++)
        for (int field = 0; field < rules->tables[i].field_count; field++)
            tables_function(&writer, &rules->tables[i], field);
    for (int i = 0; i < rules->sum_count; i++)
        tables_sum(&writer, &rules->sums[i]);
    char *stem = path_portable(prefix);
    add_files(&writer, values->str, output, stem);
    return stem;
}

/* The frame of the two files, and the names within them. */
#include "base/text.h"
#include "gen/tables_private.h"

#include <string.h>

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
    "    int effect;\n"
    "    int amount;\n"
    "} $_effect_on;\n"
    "\n"
    "typedef struct {\n"
    "    int count; /* or @_NONE, or @_INVALID */\n"
    "    $_effect_on effects[@_MOST_EFFECTS];\n"
    "} $_result;\n";

/* The names in the text above, in the helpers and in the functions' bodies. */
static const char fixed_names[] =
    "@_TABLES_H @_NONE @_INVALID @_LIMIT @_DICE @_DICE_COUNT @_DICE_SIDES @_DICE_BONUS "
    "@_MOST_EFFECTS $_fingerprint $_effect_on $_result calculate compare among within outside "
    "by_option by_number add_effect add_result cells row rows column columns result total facts";

const char *tables_symbol(const Writer *writer, const void *part)
{
    return g_hash_table_lookup(writer->symbols, part);
}

static const char *name_part(Writer *writer, const void *part, bool capitals, const char *first,
                             const char *second)
{
    const char *name =
        c_text_name(writer->names, capitals, "%s_%s_%s", writer->prefix, first, second ? second : "");
    if (part)
        g_hash_table_insert(writer->symbols, (gpointer)part, (gpointer)name);
    return name;
}

/* Functions are named first, so that they get the plainest names. */
static void name_functions(Writer *writer)
{
    const Ruleset *rules = writer->rules;
    g_autoptr(GString) fixed = g_string_new(NULL);
    tables_put(writer, fixed, fixed_names);
    g_auto(GStrv) words = text_words(fixed->str);
    for (char **word = words; *word; word++)
        if (!g_hash_table_contains(writer->names, *word))
            g_hash_table_add(writer->names, g_strdup(*word));
    for (const Table *table = rules->tables; table < rules->tables + rules->table_count; table++)
        for (int i = 0; i < table->field_count; i++)
            name_part(writer, &table->fields[i], false, table->id, table->fields[i].id);
    for (const Sum *sum = rules->sums; sum < rules->sums + rules->sum_count; sum++) {
        name_part(writer, sum, false, sum->id, NULL);
        name_part(writer, &sum->terms, false, sum->id, "facts");
    }
}

/* Options and effects both begin with an id and a label. */
typedef struct {
    const char *id, *label;
} Named;

static const Named *named_at(const void *items, size_t size, int index)
{
    return (const void *)((const char *)items + size * index);
}

static void put_strings(Writer *writer, GString *header, const char *id, bool labels, const void *items,
                        size_t size, int count)
{
    const char *name = name_part(writer, NULL, false, id, labels ? "labels" : "ids");
    g_string_append_printf(header, "extern const char *const %s[%d];\n", name, count);
    g_string_append_printf(writer->definitions, "\nconst char *const %s[%d] = {\n", name, count);
    for (int i = 0; i < count; i++) {
        const char *text = labels ? named_at(items, size, i)->label : named_at(items, size, i)->id;
        g_autofree char *clipped = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_STRING));
        c_text_string(g_string_append(writer->definitions, "    "), clipped);
        g_string_append(writer->definitions, ",\n");
    }
    g_string_append(writer->definitions, "};\n");
}

static void put_enum(Writer *writer, GString *header, const void *owner, const char *id, const void *items,
                     size_t size, int count)
{
    g_string_append(header, "typedef enum {\n");
    for (int i = 0; i < count; i++) {
        const Named *item = named_at(items, size, i);
        g_string_append_printf(header, "    %s, ", name_part(writer, item, true, id, item->id));
        c_text_comment(header, "%s", item->label);
        g_string_append_c(header, '\n');
    }
    g_string_append_printf(header, "    %s\n", name_part(writer, NULL, true, id, "count"));
    g_string_append_printf(header, "} %s;\n", name_part(writer, owner, false, id, NULL));
    put_strings(writer, header, id, false, items, size, count);
    put_strings(writer, header, id, true, items, size, count);
}

static void put_values(Writer *writer, GString *header)
{
    const Ruleset *rules = writer->rules;
    for (int i = 0; i < rules->fact_count; i++) {
        const Fact *fact = &rules->facts[i];
        if (fact->type != TYPE_CHOICE || fact->choice != i)
            continue;
        c_text_comment(g_string_append_c(header, '\n'), "%s", fact->label);
        put_enum(writer, g_string_append_c(header, '\n'), fact, fact->id, fact->options, sizeof(Option),
                 fact->option_count);
    }
    put_enum(writer, g_string_append_c(header, '\n'), NULL, "effect", rules->effects, sizeof(Effect),
             rules->effect_count);
    for (int i = 0; i < rules->constant_count; i++) {
        const Constant *constant = &rules->constants[i];
        g_string_append_printf(header, "%s    %s = %d, ", i ? "" : "\nenum {\n",
                               name_part(writer, constant, true, constant->id, NULL), constant->value);
        c_text_comment(header, "%s", constant->label ? constant->label : constant->id);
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

static void add_files(Writer *writer, const char *values, Output *output, const char *folder)
{
    g_autoptr(GString) header = start_file(writer->rules);
    tables_put(writer, header, header_opening);
    g_string_append_printf(header, "%s\nenum { %s_MOST_EFFECTS = %d };\n", values, writer->capitals,
                           MAX(writer->most_effects, 1));
    tables_put(writer, header, result_types);
    g_string_append_printf(header, "%s\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n",
                           writer->declarations->str);

    g_autoptr(GString) source = start_file(writer->rules);
    tables_put(writer, source,
               "#include \"$.h\"\n\n_Static_assert(sizeof(int) >= 4, \"values need 32 bits\");\n\nconst char "
               "$_fingerprint[] = ");
    g_string_append_printf(source, "\"%s\";\n", writer->rules->fingerprint);
    tables_put_helpers(writer, source);
    g_string_append(source, writer->definitions->str);

    g_autofree char *header_name = g_strconcat(writer->prefix, ".h", NULL);
    g_autofree char *source_name = g_strconcat(writer->prefix, ".c", NULL);
    output_add_text(output, folder, header_name, header->str);
    output_add_text(output, folder, source_name, source->str);
}

char *tables_write(const Ruleset *rules, Output *output, const char *folder, Diag *diag)
{
    g_autoptr(GHashTable) names = c_text_names();
    g_autoptr(GHashTable) symbols = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) functions = g_hash_table_new_full(NULL, NULL, NULL, tables_free_function);
    g_autoptr(GString) values = g_string_new(NULL);
    g_autoptr(GString) declarations = g_string_new(NULL);
    g_autoptr(GString) definitions = g_string_new(NULL);
    const char *prefix =
        c_text_name(names, FALSE, "%s%.100s", g_ascii_isalpha(*rules->id) ? "" : "rules_", rules->id);
    g_autofree char *capitals = g_ascii_strup(prefix, -1);
    Writer writer = {.rules = rules,
                     .diag = diag,
                     .prefix = prefix,
                     .capitals = capitals,
                     .names = names,
                     .symbols = symbols,
                     .functions = functions,
                     .declarations = declarations,
                     .definitions = definitions};
    name_functions(&writer);
    put_values(&writer, values);
    for (int i = 0; i < rules->table_count; i++)
        for (int field = 0; field < rules->tables[i].field_count; field++)
            tables_function(&writer, &rules->tables[i], field);
    for (int i = 0; i < rules->sum_count; i++)
        tables_sum(&writer, &rules->sums[i]);
    add_files(&writer, values->str, output, folder);
    return g_strdup(prefix);
}

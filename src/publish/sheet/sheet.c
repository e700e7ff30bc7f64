/* The playsheet as a whole: its title, its sections and its footer. */
#include "publish/sheet/sheet_items_private.h"

static void add_line(DocText *text, unsigned style, const char *words)
{
    if (words && *words)
        doc_add(doc_add(text, DOC_PLAIN, text->count ? "\n" : NULL), style, words);
}

static void add_title(const SheetBuilder *builder)
{
    const Sheet *sheet = &builder->sheet;
    const Ruleset *rules = sheet->rules;
    Doc *doc = sheet->doc;
    sheet_say(sheet, &doc->title, DOC_PLAIN, 0, rules->title);
    sheet_say(sheet, &doc->subtitle, DOC_PLAIN, 0, rules->subtitle);
    const char *club = NULL;
    for (int i = 0; i < rules->layer_count; i++)
        club = rules->layers[i].club ? rules->layers[i].club : club;
    const char *in_template = builder->options->look ? builder->options->look->club : NULL;
    doc_add(&doc->author, DOC_PLAIN, club ? club : in_template);
    add_line(&doc->corner, DOC_BOLD, g_strcmp0(club, in_template) == 0 ? NULL : club);
    add_line(&doc->corner, DOC_BOLD, sheet->setting ? sheet->setting->title : NULL);
    g_autofree char *distances = ruler_caption(&sheet->ruler);
    add_line(&doc->corner, DOC_ITALIC, distances);
}

static void add_count(DocText *text, int count, const char *noun)
{
    g_autoptr(GString) figure = g_string_new(NULL);
    g_string_printf(figure, "%d", count);
    for (int at = (int)figure->len - 3; at > 0; at -= 3)
        g_string_insert_c(figure, at, ',');
    doc_addf(text, DOC_PLAIN, "%s %s%s", figure->str, noun, count == 1 ? "" : "s");
}

static void add_footer(const SheetBuilder *builder)
{
    const Sheet *sheet = &builder->sheet;
    const Ruleset *rules = sheet->rules;
    DocText *footer = &sheet->doc->footer;
    doc_addf(footer, DOC_BOLD, "Rules %s %s", rules->id, rules->fingerprint);
    if (sheet->edition == EDITION_FULL && rules->table_count > 0) {
        add_count(doc_add(footer, DOC_PLAIN, "  Proved free of gaps and overlaps: "), rules->cases_proved,
                  "case");
        add_count(doc_add(footer, DOC_PLAIN, " in "), rules->table_count, "table");
        doc_add(footer, DOC_PLAIN, ".");
    }
    if (sheet->edition == EDITION_FULL && rules->example_count > 0) {
        add_count(doc_add(footer, DOC_PLAIN, "  "), rules->example_count, "worked example");
        doc_add(footer, DOC_PLAIN, " passed.");
    }
    sheet_add_unchecked(sheet, footer);
    sheet_add_key(sheet, doc_add(footer, DOC_PLAIN, "  "));
    doc_add(footer, DOC_PLAIN, sheet->filter ? "Cut down to this battle.  " : NULL);
    sheet_say(sheet, footer, DOC_PLAIN, 0, rules->credit);
}

static bool set_ruler(Sheet *sheet, const SheetOptions *options, Diag *diag)
{
    const Ruleset *rules = sheet->rules;
    sheet->ruler = options->ruler ? *options->ruler : ruler_of(rules, options->measure, options->base_mm);
    if (!options->measure || ruler_follows_bases(rules) ||
        (ruler_unit_named(rules->distance_unit) && options->base_mm == 0))
        return true;
    diag_error(diag, (Site){0},
               "the distances of %s cannot be scaled to your bases, as it has no <scale> with a frontage",
               rules->id);
    return false;
}

Doc *sheet_build(const Ruleset *rules, const SheetOptions *options, Diag *diag)
{
    const SheetOptions usual = {0};
    SheetBuilder builder = {.sheet = {.rules = rules}, .options = options ? options : &usual, .diag = diag};
    builder.sheet.edition = builder.options->edition;
    if (builder.options->odds && !sheet_shows_all(&builder.sheet)) {
        diag_error(diag, (Site){0},
                   "the chances of %s rest on house rules, so its source edition cannot have --odds",
                   rules->id);
        return NULL;
    }
    if (!set_ruler(&builder.sheet, builder.options, diag))
        return NULL;
    builder.items = g_array_new(FALSE, FALSE, sizeof(SheetItem));
    builder.sections = g_hash_table_new(NULL, NULL);
    builder.sheet.hidden = marks_new();
    if (builder.options->battle)
        builder.sheet.filter = idle_rules_find(builder.options->battle, builder.sheet.hidden);
    builder.sheet.troop_names = sheet_troop_names(&builder.sheet);
    builder.sheet.setting =
        builder.options->battle ? builder.options->battle->scenario : builder.options->setting;
    builder.sheet.doc = doc_new(DOC_FITTED, NULL);
    builder.sheet.harm = harm_scale_new(rules);
    builder.sheet.arcs = sheet_arcs(rules);
    sheet_find_leaning(&builder.sheet);
    sheet_list_items(&builder);
    add_title(&builder);
    sheet_add_sections(&builder);
    add_footer(&builder);
    g_array_unref(builder.items);
    g_array_unref(builder.sheet.arcs);
    g_array_unref(builder.sheet.troop_names);
    g_hash_table_unref(builder.sheet.hidden);
    g_ptr_array_unref(builder.rulebook);
    harm_scale_free(builder.sheet.harm);
    g_hash_table_unref(builder.sections);
    g_clear_pointer(&builder.sheet.filter, row_filter_free);
    return builder.sheet.doc;
}

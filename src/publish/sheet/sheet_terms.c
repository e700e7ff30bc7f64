/* The members of each class that the sheet speaks of, where its name does not make them plain. */
#include "publish/sheet/sheet_private.h"

#include "base/text.h"

#include <string.h>

static void append_words(GString *out, const DocText *text)
{
    for (int i = 0; i < text->count; i++)
        g_string_append(out, text->runs[i].text);
    g_string_append_c(out, '\n');
}

/* The rows' and columns' words, folded. Notes are left out, as they use words loosely. */
static char *words_of_tables(const Doc *doc)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (guint b = 0; b < doc->blocks->len; b++) {
        const DocTable *table = ((const DocBlock *)doc->blocks->pdata[b])->table;
        for (guint i = 0; table && i < table->columns->len; i++)
            append_words(words, &((const DocColumn *)table->columns->pdata[i])->heading);
        for (guint i = 0; table && i < table->spanners->len; i++)
            append_words(words, &((const DocSpanner *)table->spanners->pdata[i])->heading);
        for (guint r = 0; table && r < table->rows->len; r++) {
            const GPtrArray *cells = ((const DocRow *)table->rows->pdata[r])->cells;
            for (guint i = 0; i < cells->len; i++)
                append_words(words, &((const DocCell *)cells->pdata[i])->text);
        }
    }
    return text_fold(words->str);
}

static bool mentions(const char *folded, const char *label)
{
    g_autofree char *sought = text_fold(label);
    for (const char *at = folded; *sought && (at = strstr(at, sought)); at++)
        if ((at == folded || !g_ascii_isalpha(at[-1])) && !g_ascii_isalpha(at[strlen(sought)]))
            return true;
    return false;
}

static bool class_has(const Class *class, int option)
{
    return ints_among(class->options, class->option_count, option);
}

/* Either the class's name lists its members, or it is part of the name of each member and of no other. Those
 * that the battle lacks do not count. */
static bool is_plain(const Sheet *sheet, int choice, const Class *class)
{
    const Fact *fact = &sheet->rules->facts[choice];
    g_autofree char *name = text_fold(class->label);
    bool lists = true, shared = true;
    for (int option = 0; option < fact->option_count; option++) {
        if (!row_filter_has_option(sheet->filter, choice, option))
            continue;
        g_autofree char *label = text_fold(fact->options[option].label);
        lists &= !class_has(class, option) || mentions(name, label);
        shared &= class_has(class, option) == mentions(label, name);
    }
    return lists || shared;
}

/* The largest listed class that lies within `class` and has none of the options that are `said`. */
static const Class *largest_part(const Fact *fact, const bool *listed, const Class *class, const bool *said)
{
    const Class *largest = NULL;
    for (const Class *part = fact->classes; part < fact->classes + fact->class_count; part++) {
        bool within = listed[part - fact->classes] &&
                      part->option_count > (largest ? largest->option_count : 2) &&
                      part->option_count < class->option_count;
        for (int i = 0; within && i < part->option_count; i++)
            within = class_has(class, part->options[i]) && !said[part->options[i]];
        largest = within ? part : largest;
    }
    return largest;
}

/* A label loses its capital within a sentence, unless a second capital shows it to be a name. */
static void append_member(GString *members, const char *label)
{
    bool name = false;
    for (const char *at = label; *at && !name; at = g_utf8_next_char(at))
        name = at > label && g_unichar_isupper(g_utf8_get_char(at));
    g_string_append(members, members->len ? ", " : "");
    if (*label && !name) {
        g_string_append_unichar(members, g_unichar_tolower(g_utf8_get_char(label)));
        label = g_utf8_next_char(label);
    }
    g_string_append(members, label);
}

/* Two facts may each have a class of one name and the same members. */
static void drop_if_repeated(DocTable *out)
{
    g_autofree char *last = NULL;
    for (guint r = out->rows->len; r-- > 0;) {
        const DocCell *cell = ((const DocRow *)out->rows->pdata[r])->cells->pdata[0];
        g_autofree char *words = doc_text_string(&cell->text);
        if (g_strcmp0(words, last) == 0) {
            g_ptr_array_remove_index(out->rows, out->rows->len - 1);
            return;
        }
        last = last ? last : g_steal_pointer(&words);
    }
}

static void add_class(Sheet *sheet, DocTable *out, int choice, const bool *listed, const Class *class)
{
    const Fact *fact = &sheet->rules->facts[choice];
    g_autofree bool *said = g_new0(bool, fact->option_count);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (const Class *part; !sheet->filter && (part = largest_part(fact, listed, class, said));) {
        g_ptr_array_add(parts, (void *)part->label);
        for (int i = 0; i < part->option_count; i++)
            said[part->options[i]] = true;
    }
    g_autoptr(GString) members = g_string_new(NULL);
    for (int option = 0; option < fact->option_count; option++)
        if (class_has(class, option) && !said[option] && sheet_shows(sheet, &fact->options[option].mark) &&
            row_filter_has_option(sheet->filter, choice, option))
            append_member(members, fact->options[option].label);
    for (guint i = 0; i < parts->len; i++)
        append_member(members, parts->pdata[i]);
    if (members->len == 0)
        return;
    doc_row(out, DOC_ROW_BODY);
    DocText *text = sheet_say(sheet, &doc_cell(out, NULL)->text, DOC_BOLD, SAY_CAPITAL, class->label);
    sheet_mark(sheet, sheet_say(sheet, doc_add(text, DOC_BOLD, ": "), DOC_PLAIN, 0, members->str),
               &class->mark, NULL);
    drop_if_repeated(out);
}

void sheet_terms(Sheet *sheet, DocTable *out)
{
    g_autofree char *printed = words_of_tables(sheet->doc);
    doc_add(&out->title, DOC_PLAIN, "Who counts as what");
    doc_column(out, DOC_LEFT, NULL);
    for (int choice = 0; choice < sheet->rules->fact_count; choice++) {
        const Fact *fact = &sheet->rules->facts[choice];
        g_autofree bool *listed = g_new0(bool, fact->class_count + 1);
        for (int i = 0; fact->choice == choice && i < fact->class_count; i++)
            listed[i] = sheet_shows(sheet, &fact->classes[i].mark) &&
                        mentions(printed, fact->classes[i].label) &&
                        !is_plain(sheet, choice, &fact->classes[i]);
        for (int i = 0; i < fact->class_count; i++)
            if (listed[i])
                add_class(sheet, out, choice, listed, &fact->classes[i]);
    }
}

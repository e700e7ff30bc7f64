/* Goes through a playsheet in order, gives each table its title, and keeps the account. */
#include "import/playsheet/playsheet_private.h"

#include "base/text.h"

#include <string.h>

enum { MOST_TABLES = 1000, LONGEST_TITLE = 80, LINES_IN_A_NOTE = 24 };

typedef struct {
    Importer importer;
    const char *waiting; /* a heading that has not yet been given to anything */
    const char *above;   /* the latest heading */
    int banner_level;
    GString *verified, *unchecked;
    int tables, notes;
} SheetImport;

static SheetParts parts_from(SheetParts all, int first)
{
    return (SheetParts){all.parts + first, all.count - first};
}

static bool is_kind(SheetParts rest, int index, PartKind kind)
{
    return index < rest.count && rest.parts[index].kind == kind;
}

static void tell(GString *list, Site site, const char *title, const char *what)
{
    g_autofree char *name = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_TITLE));
    g_string_append_printf(list, "  %4d  %s%s %s\n", site.line, name, g_str_has_suffix(name, ":") ? "" : ":",
                           what);
}

static const char *title_or(const SheetImport *work, const char *otherwise)
{
    return work->waiting ? work->waiting : work->above ? work->above : otherwise;
}

static Entry start_entry(SheetImport *work, const char *stock_title, const GArray *key, Site site)
{
    Importer *importer = &work->importer;
    const char *title = title_or(work, stock_title);
    work->tables++;
    work->above = NULL;
    g_string_truncate(importer->remarks, 0);
    return (Entry){importer_id(importer, title, "table"), title, key, site};
}

static void tell_verified(SheetImport *work, const Entry *entry, const char *what)
{
    const Importer *importer = &work->importer;
    tell(work->verified, entry->site, entry->title, importer_printf(importer, "%s '%s'", what, entry->id));
    if (importer->remarks->len)
        g_string_append_printf(work->verified, "        Assumed: %s.\n", importer->remarks->str);
    work->waiting = NULL;
}

static int read_table(SheetImport *work, SheetParts rest)
{
    Importer *importer = &work->importer;
    const Matrix *table = &rest.parts->table;
    g_autoptr(GString) marked = g_string_new("\n");
    for (int i = 0; i < table->height * table->width; i++)
        if (table->cells[i] && (i == 0 || table->cells[i] != table->cells[i - 1]))
            g_string_append_printf(marked, "%s\n", importer_plain(importer, table->cells[i]->text));
    g_autoptr(GArray) key = g_array_new(FALSE, FALSE, sizeof(KeyLine));
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(ModifierLine));
    int below = footnotes_read(importer, marked->str, parts_from(rest, 1), key);
    bool is_sum = modifiers_in_table(importer, table, title_or(work, ""), lines);
    const char *heading = is_sum && table->width == 2 ? g_array_index(lines, ModifierLine, 0).group : NULL;
    Entry entry = start_entry(work,
                              heading  ? heading
                              : is_sum ? "Modifiers"
                                       : importer_printf(importer, "Table %d", work->tables + 1),
                              key, rest.parts->site);
    for (guint i = 0; is_sum && i < lines->len; i++)
        if (g_array_index(lines, ModifierLine, i).group == entry.title)
            g_array_index(lines, ModifierLine, i).group = NULL;
    if (table->is_guessed && !is_sum)
        importer_remark(importer, "its columns are where the spaces suggest");
    if (is_sum ? modifiers_import(importer, &entry, lines) : lookup_import(importer, &entry, table)) {
        tell_verified(work, &entry, is_sum ? "the sum" : "the grid");
        return 1 + below;
    }
    tell(work->unchecked, entry.site, entry.title, importer->doubt);
    entry.title = work->waiting;
    entry.id = NULL;
    notes_write_table(importer, &entry, table);
    work->waiting = NULL;
    return 1;
}

/* Whether the part carries on the list or paragraph of the one before it. */
static bool is_joined(const SheetPart *part)
{
    return part->kind == part[-1].kind &&
           (part->kind == PART_ITEM || (part->kind == PART_LINE && !part->opens));
}

static bool ends_a_list(const Importer *importer, const SheetPart *part)
{
    return importer_match(importer, part->kind == PART_ITEM ? ":$" : "[.:]$", part->text) ||
           footnotes_is_one(importer, part->text);
}

static void write_note(SheetImport *work, SheetParts lines)
{
    notes_write_text(&work->importer, work->waiting ? work->waiting : lines.parts->lead, lines);
    work->above = lines.parts->lead ? lines.parts->lead : work->above;
    work->waiting = NULL;
    work->notes++;
}

/* A sum must have the whole list, or it would seem to be all that counts. */
static int read_modifiers(SheetImport *work, SheetParts rest, const GArray *lines, bool is_cut_off)
{
    Importer *importer = &work->importer;
    int count = (int)lines->len;
    g_autoptr(GString) marked = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(marked, rest.parts[i].text);
    g_autoptr(GArray) key = g_array_new(FALSE, FALSE, sizeof(KeyLine));
    int below = footnotes_read(importer, marked->str, parts_from(rest, count), key);
    Entry entry = start_entry(work, "Modifiers", key, rest.parts->site);
    is_cut_off |= !below && count < rest.count && is_joined(&rest.parts[count]) &&
                  !ends_a_list(importer, &rest.parts[count]);
    if (is_cut_off) {
        importer_doubt(importer, "its list has other lines than plain modifiers");
    } else if (modifiers_import(importer, &entry, lines)) {
        tell_verified(work, &entry, "the sum");
        return count + below;
    }
    tell(work->unchecked, entry.site, entry.title, importer->doubt);
    write_note(work, (SheetParts){rest.parts, count});
    return count;
}

static bool opens_entry(const Importer *importer, SheetParts rest)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(ModifierLine));
    return is_kind(rest, 0, PART_TABLE) ||
           modifiers_in_lines(importer, (SheetParts){rest.parts, MIN(rest.count, 2)}, lines) > 1;
}

/* A short line that is no sentence, over a table or modifiers. */
static bool is_caption(const Importer *importer, SheetParts rest)
{
    const SheetPart *part = rest.parts;
    return part->kind == PART_LINE && !part->lead && strlen(part->text) <= LONGEST_TITLE &&
           importer_match(importer, part->opens ? "^\\pL.*[^.,;]$" : "^\\pL.*:$", part->text) &&
           !opens_entry(importer, rest) && opens_entry(importer, parts_from(rest, 1));
}

/* A note is never parted on the page, so a long run of lines becomes several. */
static int read_prose(SheetImport *work, SheetParts rest)
{
    int count = 1;
    while (count < MIN(rest.count, LINES_IN_A_NOTE) && rest.parts[count].kind == rest.parts->kind &&
           !rest.parts[count].lead &&
           !(rest.parts[count].opens && strlen(rest.parts[count - 1].text) > LONGEST_TITLE) &&
           !opens_entry(&work->importer, parts_from(rest, count)) &&
           !is_caption(&work->importer, parts_from(rest, count)))
        count++;
    write_note(work, (SheetParts){rest.parts, count});
    return count;
}

/* The outermost headings become banners, and the others titles. One with nothing of its own joins the next.
 */
static int read_heading(SheetImport *work, SheetParts rest)
{
    Importer *importer = &work->importer;
    int count = 1;
    while (is_kind(rest, count, PART_HEADING))
        count++;
    const SheetPart *last = &rest.parts[count - 1];
    bool is_title = last->level > work->banner_level && count < rest.count;
    g_autoptr(GString) banner = g_string_new(NULL);
    for (int i = 0; i < count - is_title; i++)
        text_append_item(banner, " · ", rest.parts[i].text);
    if (count == rest.count)
        write_note(work,
                   (SheetParts){&(SheetPart){.kind = PART_LINE, .text = banner->str, .site = last->site}, 1});
    else if (banner->len)
        notes_write_heading(importer, banner->str, rest.parts->site);
    work->above = last->text;
    work->waiting = is_title ? last->text : NULL;
    return count;
}

static int read_part(SheetImport *work, SheetParts rest, bool is_first)
{
    Importer *importer = &work->importer;
    const SheetPart *part = rest.parts;
    if (part->kind == PART_HEADING)
        return read_heading(work, rest);
    if (part->kind == PART_TABLE)
        return read_table(work, rest);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(ModifierLine));
    if (modifiers_in_lines(importer, rest, lines) > 1)
        return read_modifiers(work, rest, lines,
                              !is_first && is_joined(part) && !work->waiting &&
                                  !ends_a_list(importer, part - 1));
    if (!is_caption(importer, rest))
        return read_prose(work, rest);
    work->waiting =
        work->waiting ? importer_printf(importer, "%s · %s", work->waiting, part->text) : part->text;
    return 1;
}

static int outermost_level(SheetParts parts)
{
    int level = G_MAXINT;
    for (int i = 0; i < parts.count; i++)
        level = is_kind(parts, i, PART_HEADING) ? MIN(level, parts.parts[i].level) : level;
    return level;
}

static char *name_of_file(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    char *ending = strrchr(name, '.');
    if (ending)
        *ending = '\0';
    g_autofree char *words = text_line(g_strdelimit(name, "_-{}", ' '));
    return text_capital(*words ? words : "Playsheet");
}

/* The first heading is the title if it stands over all the others. Returns how many parts were used. */
static int write_title(SheetImport *work, SheetParts parts, const char *given, const char *file)
{
    Importer *importer = &work->importer;
    int used =
        !given && is_kind(parts, 0, PART_HEADING) && parts.count > 1 &&
        (parts.parts->level < outermost_level(parts_from(parts, 1)) || is_kind(parts, 1, PART_HEADING));
    work->above = used ? parts.parts->text : NULL;
    draft_line(importer->draft, parts.parts->site, "<rules format=\"1\"");
    draft_attribute(importer->draft, "title",
                    given  ? given
                    : used ? parts.parts->text
                           : importer_take(importer, name_of_file(file)));
    const SheetPart *next = &parts.parts[used];
    if (used && next->kind == PART_LINE && !next->lead && strlen(next->text) <= LONGEST_TITLE &&
        is_kind(parts, 2, PART_HEADING))
        draft_attribute(importer->draft, "subtitle", parts.parts[used++].text);
    draft_append(importer->draft, ">");
    return used;
}

static void write_account(const SheetImport *work, const Manuscript *manuscript, GString *account)
{
    g_string_append(account, work->verified->len
                                 ? "Verified, by line: each has one answer for every case, and "
                                   "prints as you wrote it.\n"
                                 : "Nothing was verified.\n");
    g_string_append(account, work->verified->str);
    if (work->unchecked->len)
        g_string_append_printf(account, "Unchecked, and printed as they stand:\n%s", work->unchecked->str);
    if (work->notes)
        g_string_append_printf(account, "%d note%s of prose %s printed too, with no check of %s figures.\n",
                               work->notes, work->notes == 1 ? "" : "s", work->notes == 1 ? "is" : "are",
                               work->notes == 1 ? "its" : "their");
    const char *heading = "Left out:\n";
    for (guint i = 0; i < manuscript->blocks->len; i++) {
        const ReadBlock *block = manuscript_block(manuscript, i);
        if (block->kind != READ_OMISSION)
            continue;
        g_string_append_printf(account, "%s  %4d  %s\n", heading, block->site.line, block->text);
        heading = "";
    }
    if (work->unchecked->len)
        g_string_append(account,
                        "To have a table verified, mend in your own file what is said of it here, and "
                        "import that again.\n");
}

static void sheet_import_clear(SheetImport *work)
{
    cells_free(work->importer.scratch);
    g_hash_table_unref(work->importer.names);
    draft_free(work->importer.draft);
    g_string_free(work->importer.remarks, TRUE);
    g_string_free(work->verified, TRUE);
    g_string_free(work->unchecked, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SheetImport, sheet_import_clear)

char *import_playsheet(const Manuscript *manuscript, const ImportOptions *options, Diag *diag)
{
    g_auto(SheetImport) work = {
        .importer = {cells_new(), grid_new_names(), draft_new(), NULL, g_string_new(NULL)},
        .verified = g_string_new(NULL),
        .unchecked = g_string_new(NULL)};
    g_autoptr(GArray) outline = outline_read(&work.importer, manuscript);
    SheetParts parts = {(const SheetPart *)outline->data, (int)outline->len};
    if (parts.count == 0) {
        diag_error(diag, (Site){manuscript->name, 0, 0}, "this file has no words in it");
        return NULL;
    }
    parts = parts_from(parts, write_title(&work, parts, options->title, manuscript->name));
    work.banner_level = outermost_level(parts);
    for (int at = 0; at < parts.count;) {
        at += read_part(&work, parts_from(parts, at), at == 0);
        if (work.tables > MOST_TABLES) {
            diag_error(diag, parts.parts[at - 1].site, "this has more than %d tables, which is the limit",
                       MOST_TABLES);
            return NULL;
        }
    }
    draft_line(work.importer.draft, parts.parts->site, "</rules>");
    char *xml = grid_finish(work.importer.draft, diag);
    if (xml && options->account)
        write_account(&work, manuscript, options->account);
    return xml;
}

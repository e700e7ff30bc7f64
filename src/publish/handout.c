#include "publish/handout.h"

#include "publish/form.h"
#include "publish/map.h"
#include "publish/roster.h"

#include <string.h>

static void file_free(gpointer data)
{
    TurnFile *file = data;
    g_free(file->name);
    g_bytes_unref(file->contents);
    g_free(file);
}

static bool add_file(GPtrArray *files, const Outlook *outlook, const char *ending, GBytes *contents)
{
    if (!contents)
        return false;
    TurnFile *file = g_new(TurnFile, 1);
    *file = (TurnFile){g_strconcat(outlook_reader(outlook), ending, NULL), outlook->player, contents};
    g_ptr_array_add(files, file);
    return true;
}

static GBytes *bytes_of(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}

static Doc *pack_of(Outlook *outlook, const HandoutOptions *options)
{
    const Scenario *scenario = outlook->scenario;
    Doc *doc = doc_new(DOC_FLOWING, scenario->title);
    doc_add(doc_paragraph(doc), DOC_PLAIN, scenario->situation);
    if (outlook->side != NO_SIDE)
        doc_add(doc_paragraph(doc), DOC_PLAIN, scenario->sides[outlook->side].briefing);
    for (int side = 0; side < SIDE_COUNT; side++)
        roster_add_side(doc, outlook, side, true);
    if (outlook->side != NO_SIDE && options->by_mail)
        doc_add(doc_paragraph(doc), DOC_PLAIN, options->by_mail);
    return doc;
}

GPtrArray *handout_gather(const Position *position, const HandoutOptions *options, Diag *diag)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(file_free);
    for (int i = -2; i < position->scenario->player_count; i++) {
        int player = i == -2 ? EVERYONE : i == -1 ? UMPIRE : i;
        g_autoptr(Outlook) outlook = outlook_new(position, player);
        g_autoptr(Doc) doc = pack_of(outlook, options);
        if (options->text)
            add_file(files, outlook, ".txt", bytes_of(doc_plain(doc)));
        if (options->press && !add_file(files, outlook, ".pdf", doc_pdf(options->press, doc, diag)))
            return NULL;
        if (player >= 0 && !position->over)
            add_file(files, outlook, ".orders", bytes_of(form_orders(outlook, options->headers ? options->headers[player] : NULL)));
    }
    return g_steal_pointer(&files);
}

#include "publish/turn_files.h"

#include "publish/form.h"
#include "publish/map.h"

#include <string.h>

static void turn_file_free(gpointer data)
{
    TurnFile *file = data;
    g_free(file->name);
    g_bytes_unref(file->contents);
    g_free(file);
}

GPtrArray *turn_files_new(void)
{
    return g_ptr_array_new_with_free_func(turn_file_free);
}

bool turn_files_add(GPtrArray *files, int player, const char *stem, const char *ending, GBytes *contents)
{
    if (!contents)
        return false;
    TurnFile *file = g_new(TurnFile, 1);
    *file = (TurnFile){g_strconcat(stem, ending, NULL), player, contents};
    g_ptr_array_add(files, file);
    return true;
}

void turn_files_add_text(GPtrArray *files, int player, const char *stem, const char *ending, char *text)
{
    turn_files_add(files, player, stem, ending, g_bytes_new_take(text, strlen(text)));
}

static bool add_reader(GPtrArray *files, const Played *played, int player, const TurnFilesOptions *options,
                       Diag *diag)
{
    g_autoptr(Report) report = report_new(played, player);
    const char *stem = outlook_reader(report->outlook);
    turn_files_add_text(files, player, stem, ".txt", report_text(report));
    turn_files_add_text(files, player, stem, ".json", report_json(report));
    if (player != UMPIRE && !played->position->over)
        turn_files_add_text(files, player, stem, ".orders",
                            form_orders(report->outlook, options->headers ? options->headers[player] : NULL));
    if (!options->press)
        return true;
    g_autoptr(Doc) doc = report_doc(report, REPORT_FOR_PRINT);
    if (!turn_files_add(files, player, stem, ".pdf", doc_pdf(options->press, doc, diag)))
        return false;
    const Map *map = played->position->scenario->map;
    return !map || turn_files_add(files, player, stem, ".png",
                                  doc_png(options->press, report_map(report), map_pixels(&map->grid), diag));
}

GPtrArray *turn_files_gather(const Played *played, const TurnFilesOptions *options, Diag *diag)
{
    g_autoptr(GPtrArray) files = turn_files_new();
    bool paused = turn_paused(played->turn);
    int player_count = paused ? 0 : played->position->scenario->player_count;
    for (int player = UMPIRE; player < player_count; player++)
        if (!add_reader(files, played, player, options, diag))
            return NULL;
    /* Last, so that a folder which has its position has all the rest. */
    if (paused)
        turn_files_add_text(files, UMPIRE, FORM_QUESTIONS_FILE, "", form_questions(played));
    else
        turn_files_add_text(files, UMPIRE, "position", ".xml", position_xml(played->position));
    return g_steal_pointer(&files);
}

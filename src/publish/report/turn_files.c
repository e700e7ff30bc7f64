#include "publish/report/turn_files.h"

#include "base/processes.h"
#include "battle/xml/position_file.h"
#include "publish/map/map.h"
#include "publish/report/form.h"
#include "publish/sheet/reader_sheet.h"

#include <string.h>

bool turn_files_add(Batch *files, int player, const char *stem, const char *ending, GBytes *contents)
{
    if (!contents)
        return false;
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    batch_add(files, name, contents)->owner = player;
    g_bytes_unref(contents);
    return true;
}

void turn_files_add_text(Batch *files, int player, const char *stem, const char *ending, char *text)
{
    turn_files_add(files, player, stem, ending, g_bytes_new_take(text, strlen(text)));
}

/* Each has its own fonts, and a report, in memory. */
enum { MOST_PROCESSES = 4 };

typedef struct {
    const Played *played;
    DocPress *press;
    const char *const *headers;
    Ints readers; /* the umpire, and then the players; in a pause, only one who is asked */
} Gathering;

static const char *header_for(const Gathering *gathering, int player)
{
    return gathering->headers && player >= 0 ? gathering->headers[player] : NULL;
}

static void add_words(const Gathering *gathering, Report *report, Batch *files)
{
    int player = report->view->player;
    const char *stem = reader_id(report->view), *header = header_for(gathering, player);
    turn_files_add_text(files, player, stem, doc_format_text->ending, report_text(report));
    turn_files_add_text(files, player, stem, ".json", report_json(report));
    if (player == UMPIRE)
        return;
    if (turn_paused(gathering->played->turn))
        turn_files_add_text(files, player, stem, FORM_CHOICE_ENDING,
                            form_choice(report->view, gathering->played, header));
    else if (!gathering->played->position->over)
        turn_files_add_text(files, player, stem, ".orders", form_orders(report->view, header));
}

/* With the reader's playsheet, if the turn has changed it. */
static void add_document(const Gathering *gathering, Report *report, ReportMedium medium, Batch *files,
                         Diag *diag)
{
    ReaderView *view = report->view;
    g_autoptr(Doc) doc = report_doc(report, medium);
    g_autoptr(Doc) sheet = handout_sheet_renewed(view, report->events, doc_press_template(gathering->press));
    if (sheet)
        doc_append(doc, sheet);
    if (medium == REPORT_FOR_SCREEN)
        report_add_touch(report, doc, header_for(gathering, view->player));
    const DocFormat *format = medium == REPORT_FOR_SCREEN ? doc_format_html : doc_format_pdf;
    turn_files_add(files, view->player, reader_id(view), format->ending,
                   format->render(gathering->press, doc, diag));
}

/* One who sees just the same as the reader before him is given the same bytes. */
static void add_maps(const Gathering *gathering, Batch *files, Diag *diag)
{
    g_autoptr(DocPicture) drawn = NULL;
    GBytes *png = NULL;
    for (int i = 0; i < gathering->readers.count; i++) {
        g_autoptr(Report) report = report_new(gathering->played, gathering->readers.items[i]);
        DocPicture *map = report_map(report);
        if (!map)
            continue;
        png = png && map_alike(map, drawn) ? g_bytes_ref(png)
                                           : doc_png(gathering->press, map, map_pixels(map), diag);
        turn_files_add(files, report->view->player, reader_id(report->view), doc_format_png->ending, png);
        g_clear_pointer(&drawn, doc_picture_unref);
        drawn = doc_picture_ref(map);
    }
}

/* The web page goes with the words, since both tell what each unit can do, which is slow to find. */
static void add_reader(const Gathering *gathering, int player, Batch *files, Diag *diag)
{
    g_autoptr(Report) report = report_new(gathering->played, player);
    add_words(gathering, report, files);
    if (gathering->press)
        add_document(gathering, report, REPORT_FOR_SCREEN, files, diag);
}

/* The longest jobs come first: the maps, then each reader's PDF, and then the rest of his files. */
static void do_job(int job, Batch *files, Diag *diag, void *data)
{
    const Gathering *gathering = data;
    const Ints *readers = &gathering->readers;
    if (!gathering->press) {
        add_reader(gathering, readers->items[job], files, diag);
    } else if (job == 0) {
        add_maps(gathering, files, diag);
    } else if (job <= readers->count) {
        g_autoptr(Report) report = report_new(gathering->played, readers->items[job - 1]);
        add_document(gathering, report, REPORT_FOR_PRINT, files, diag);
    } else {
        add_reader(gathering, readers->items[job - 1 - readers->count], files, diag);
    }
}

Batch *turn_files_gather(const Played *played, DocPress *press, const char *const *headers, Diag *diag)
{
    bool paused = turn_paused(played->turn);
    const Question *asked = turn_awaits_player(played->turn);
    g_auto(Ints) readers = {0};
    for (int player = UMPIRE; player < played->position->scenario->player_count; player++)
        if (player == UMPIRE || !paused || (asked && asked->player == player))
            ints_add(&readers, player);
    Batch *files = processes_make_files(press ? 2 * readers.count + 1 : readers.count,
                                        MIN((int)g_get_num_processors(), MOST_PROCESSES), do_job,
                                        &(Gathering){played, press, headers, readers}, diag);
    /* Last, so that a folder which has its position has all the rest. */
    if (files && paused)
        turn_files_add_text(files, UMPIRE, FORM_QUESTIONS_FILE, "", form_questions(played));
    else if (files)
        turn_files_add_text(files, UMPIRE, TURN_POSITION_FILE, "", position_xml(played->position));
    return files;
}

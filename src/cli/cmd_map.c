#include "cli/cli.h"

#include "base/output.h"
#include "base/text.h"
#include "battle/xml/position_file.h"
#include "doc/pdf/pdf.h"
#include "doc/render/render.h"
#include "publish/map/map.h"
#include "publish/pack/handout.h"
#include "rules/wording/wording_prose.h"

#include <math.h>
#include <stdio.h>

enum { LEAST_CELL_MM = 5, MOST_CELL_MM = 500, PIXELS_A_MM = 4, LONGEST_SIDE_MM = 5000 };

typedef struct {
    const char *path, *cell, *paper, *look, *who;
    bool empty, one_sheet;
    double cell_mm; /* 0 unless `cell` is given */
    const DocFormat *format;
    int reader; /* a player, UMPIRE or EVERYONE */
} MapRequest;

static DocPicture *picture_for(const Position *position, const MapRequest *request)
{
    g_autoptr(ReaderView) view = reader_view_new(position, request->reader);
    if (!scenario_is_mapped(view->scenario))
        return request->empty ? sketch_picture(view) : sketch_with_troops(view, &(bool){false});
    /* Under fog, the map says for itself who knows it. */
    bool is_titled = view->scenario->fog && request->reader != UMPIRE;
    g_autofree char *moment =
        g_strdup_printf("Before turn %d%s%s", position->turn, is_titled ? "" : ", for ",
                        is_titled ? "" : reader_player_name(view->scenario, request->reader));
    return request->empty ? map_of_ground(view) : map_picture(view, NULL, moment);
}

static GBytes *render_small(DocPress *press, DocPicture *picture, const MapRequest *request, Diag *diag)
{
    if (request->format == doc_format_svg)
        return doc_svg(press, picture, diag);
    if (request->format == doc_format_png)
        return doc_png(press, picture, map_pixels(picture), diag);
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, NULL);
    doc_picture(doc, picture, false);
    return doc_pdf(press, doc, diag);
}

static GBytes *print_board(DocPress *press, MapPrint print, const MapRequest *request, GString *told,
                           Diag *diag)
{
    g_autoptr(GPtrArray) pages = map_pages(&print, request->one_sheet ? NULL : doc_press_template(press));
    if (!pages) {
        diag_error(diag, (Site){0}, "over the limit of %d pages: give a smaller --cell, or --one-sheet",
                   MAP_MOST_PAGES);
        return NULL;
    }
    const DocPicture *shown = request->one_sheet ? pages->pdata[0] : print.board;
    g_string_append_printf(told, ": %s%.0f by %.0f mm", request->one_sheet ? "one sheet of " : "",
                           ceil(shown->width / DOC_POINTS_PER_MM), ceil(shown->height / DOC_POINTS_PER_MM));
    if (pages->len > 1)
        g_string_append_printf(told, " on %u page%s, and a last that has the key", pages->len - 1,
                               pages->len > 2 ? "s" : "");
    return doc_plates(press, print.title, pages, diag);
}

static char *advice_for(const Scenario *scenario, double cell_mm)
{
    const Ruleset *rules = scenario->rules;
    const char *cell = wording_cell_word(rules, false);
    if (scenario->open &&
        cell_mm == rules->board->cell * ruler_unit_millimetres(ruler_unit_named(rules->distance_unit)))
        return g_strdup("Print at actual size.");
    if (scenario->open)
        return g_strdup_printf("Print at actual size, where %.4g mm is %d %s.", cell_mm, rules->board->cell,
                               rules->distance_unit ? rules->distance_unit : "units");
    return g_strdup_printf(
        "Print at actual size: a %s is %.4g mm across. Its terrain is what lies at its middle.", cell,
        cell_mm);
}

static guint pages_for(DocPress *press, DocPicture *picture, const Scenario *scenario, double cell,
                       bool framed)
{
    g_autoptr(DocPicture) board = map_to_play_on(picture, scenario, cell, framed),
                          legend = map_legend(picture);
    g_autoptr(GPtrArray) pages = map_pages(&(MapPrint){board, legend, "", ""}, doc_press_template(press));
    return pages ? pages->len : G_MAXUINT;
}

/* Every cell has its name, so the lettered frame is not worth more pages. */
static bool is_framed(DocPress *press, DocPicture *picture, const Scenario *scenario,
                      const MapRequest *request)
{
    double cell = request->cell_mm * DOC_POINTS_PER_MM;
    return request->format == doc_format_pdf &&
           (request->one_sheet || pages_for(press, picture, scenario, cell, true) <=
                                      pages_for(press, picture, scenario, cell, false));
}

/* Adds to `told` what a user needs to know of its size. */
static GBytes *render_board(DocPress *press, DocPicture *picture, const Scenario *scenario,
                            const MapRequest *request, GString *told, Diag *diag)
{
    double cell = request->cell_mm * DOC_POINTS_PER_MM;
    g_autoptr(DocPicture) board =
        map_to_play_on(picture, scenario, cell, is_framed(press, picture, scenario, request));
    if (MAX(board->width, board->height) > LONGEST_SIDE_MM * DOC_POINTS_PER_MM) {
        diag_error(diag, (Site){0},
                   "with cells of %.4g mm the map is over the limit of %d m across: give a smaller --cell",
                   request->cell_mm, LONGEST_SIDE_MM / 1000);
        return NULL;
    }
    if (request->format == doc_format_svg)
        return doc_svg(press, board, diag);
    if (request->format == doc_format_png) {
        /* A virtual tabletop's grid is a whole number of pixels. */
        long pixels = lround(request->cell_mm * PIXELS_A_MM);
        g_string_append_printf(told, ", with cells of %ld pixels", pixels);
        return doc_png(press, board, (int)lround(board->width / cell * (double)pixels), diag);
    }
    g_autoptr(DocPicture) legend = map_legend(picture);
    g_autofree char *title = text_line(scenario->title ? scenario->title : "");
    g_autofree char *advice = advice_for(scenario, request->cell_mm);
    return print_board(press, (MapPrint){board, legend, title, advice}, request, told, diag);
}

static Status read_request(const Subcommand *command, MapRequest *request, Diag *diag)
{
    if (!request->path)
        request->path = request->cell ? "map.pdf" : "map.png";
    request->format = doc_format_of(request->path);
    if (request->format != doc_format_png && request->format != doc_format_svg &&
        request->format != doc_format_pdf)
        return cli_usage(command, diag, "a map is written as .png, .svg or .pdf, so it cannot be '%s'",
                         request->path);
    request->cell_mm = request->cell ? cli_millimetres(request->cell, LEAST_CELL_MM, MOST_CELL_MM) : 0;
    if (request->cell && request->cell_mm == 0)
        return cli_usage(command, diag,
                         "--cell takes a width from %d to %d mm, as in 40mm or 1.5in; not '%s'",
                         LEAST_CELL_MM, MOST_CELL_MM, request->cell);
    if (request->one_sheet && (!request->cell || request->format != doc_format_pdf))
        return cli_usage(command, diag, "--one-sheet is for a PDF with --cell");
    return STATUS_DONE;
}

static bool can_draw(const Scenario *scenario, const MapRequest *request, Site site, Diag *diag)
{
    if (scenario_is_mapped(scenario) || (scenario->sketch && !request->cell))
        return true;
    diag_error(diag, site, "%s",
               scenario->sketch ? "a sketch of a table has no cells, so leave out --cell"
                                : "there is nothing to draw, since the scenario has no <map> or <table>");
    return false;
}

static Status run(const Subcommand *command, int argc, char **argv, Diag *diag)
{
    MapRequest request = {0};
    const CliOption entries[] = {
        cli_output_option(&request.path, "FILE", "A .png, .svg or .pdf (map.png; with --cell, map.pdf)"),
        {"empty", NULL, "Only the ground, with no units and no secrets", .flag = &request.empty},
        {"for", "WHO", "Only what a side or player knows; or public, or umpire", .value = &request.who},
        {"cell", "LENGTH", "Draw it to play on, with cells this wide, such as 40mm", .value = &request.cell},
        {"one-sheet", NULL, "With --cell: one large page, for a print shop", .flag = &request.one_sheet},
        cli_paper_option(&request.paper),
        cli_template_option(&request.look),
        {0}};
    g_auto(GStrv) paths = cli_arguments(command, argc, argv, entries, 1, 1, diag);
    Status status = paths ? read_request(command, &request, diag) : cli_stopped(diag);
    if (!paths || status != STATUS_DONE)
        return status;
    Site site = {g_intern_string(paths[0]), 0, 0};
    g_autoptr(Position) position = position_load_unfinished(paths[0], diag);
    bool whole = diag_errors(diag) == 0;
    g_autoptr(DocTemplate) look = doc_template_load(request.look, request.paper, diag);
    /* A map to play on lies in front of both sides, so it has no secrets unless they are asked for. */
    request.reader = request.empty || request.cell ? EVERYONE : UMPIRE;
    if (!position || !look || !can_draw(position->scenario, &request, site, diag) ||
        (request.who && !cli_reader(position->scenario, request.who, &request.reader, diag)))
        return STATUS_REFUSED;
    g_autoptr(DocPicture) picture = picture_for(position, &request);
    g_autoptr(DocPress) press = doc_press_new(look);
    g_autoptr(GString) told = g_string_new(NULL);
    g_autoptr(GBytes) file = request.cell
                                 ? render_board(press, picture, position->scenario, &request, told, diag)
                                 : render_small(press, picture, &request, diag);
    if (!file || !output_write(request.path, file, diag))
        return STATUS_REFUSED;
    g_autofree char *name = text_printable(request.path);
    printf("Drew %s%s%s.\n", name, told->str, whole ? "" : ", leaving out what has errors");
    if (request.reader == UMPIRE)
        printf("It is for the umpire alone, as it keeps no secrets. For a player's map, give --for SIDE.\n");
    if (request.cell && request.format == doc_format_pdf && request.cell_mm >= COUNTERS_SMALLEST_CELL_MM)
        printf("For counters that fit it, give handout --cell %.4gmm.\n", request.cell_mm);
    return cli_status(whole);
}

const Subcommand command_map = {
    .name = "map",
    .topic = TOPIC_PLAY,
    .arguments = "SCENARIO [-o FILE] [--empty] [--cell LENGTH]",
    .summary = "Draw a scenario's map or table, to check it or to play on",
    .details = "It shows all that the umpire knows; with --empty or --cell, what both sides know. If the\n"
               "scenario has errors, the rest of it is still drawn. SCENARIO may be a saved position.xml.\n\n"
               "  adjutant map scenario.xml\n"
               "  adjutant map scenario.xml --empty --cell 40mm -o board.pdf",
    .run = run,
};

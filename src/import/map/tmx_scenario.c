/* Writes a Tiled map as a scenario, on a grid or on open ground. */
#include "import/map/tmx_pieces_private.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

static const gint64 MOST_WORK = 100000000; /* in tests of a cell against one side of a shape */

typedef struct {
    TerrainReader *reader;
    const TmxMap *map;
    const TmxPieces *pieces;
    XmlDraft *draft;
    Grid grid;
    bool is_open;
    double scale;     /* of open ground: lengths to a pixel */
    const char *unit; /* that follows each of them */
    gint64 allowance;
} TmxWriter;

static const TmxPiece *piece_at(const TmxWriter *writer, guint index)
{
    return &g_array_index(writer->pieces->items, TmxPiece, index);
}

static Site site_of(const TmxPiece *piece)
{
    return piece->object->node->site;
}

static const char *side_id(const TmxWriter *writer, int side)
{
    return side < 0 ? NULL : writer->pieces->sides[side].id;
}

static void append_length(const TmxWriter *writer, GString *out, double pixels)
{
    g_string_append_printf(out, "%.10g%s", round(pixels * writer->scale * 1000) / 1000 + 0.0, writer->unit);
}

static void write_length(const TmxWriter *writer, const char *name, double pixels)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_length(writer, text, pixels);
    draft_attribute(writer->draft, name, text->str);
}

static Point on_table(const TmxMap *map, Point pixel)
{
    return (Point){pixel.x - map->left * map->tile.x, pixel.y - map->top * map->tile.y};
}

static void write_points(const TmxWriter *writer, const char *name, const Point *points, guint count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        append_length(writer, g_string_append(text, i ? " " : ""), on_table(writer->map, points[i]).x);
        append_length(writer, g_string_append_c(text, ','), on_table(writer->map, points[i]).y);
    }
    draft_attribute(writer->draft, name, text->str);
}

static void begin_piece(const TmxWriter *writer, const TmxPiece *piece, const char *opening)
{
    draft_line(writer->draft, site_of(piece), opening);
    draft_attribute(writer->draft, "id", piece->id);
    draft_attribute(writer->draft, "name", piece->name);
}

static void write_kept(const TmxWriter *writer, const TmxPiece *piece)
{
    for (int i = 0; TMX_KEPT[piece->is_unit][i]; i++)
        draft_attribute(writer->draft, TMX_KEPT[piece->is_unit][i], piece->kept[i]);
}

static void write_shape(const TmxWriter *writer, const TmxPiece *piece)
{
    const TmxObject *object = piece->object;
    const Point *points = (const Point *)object->points->data;
    bool is_line = object->figure == FIGURE_LINE;
    begin_piece(writer, piece, is_line ? "    <line" : "    <area");
    terrain_write_facts(writer->reader, piece->values, SCOPES_GROUND, is_line ? "line" : "area",
                        writer->draft);
    draft_attribute(writer->draft, is_line ? "width" : "side",
                    is_line               ? piece->width
                    : piece->is_objective ? NULL
                                          : side_id(writer, piece->side));
    if (!piece->is_objective)
        write_kept(writer, piece);
    if (object->figure >= FIGURE_POLYGON) {
        write_points(writer, "points", points, object->points->len);
    } else {
        Point middle = on_table(writer->map, object->middle),
              half = {writer->map->tile.x / 2, writer->map->tile.x / 2};
        if (object->figure != FIGURE_POINT)
            half = (Point){fabs(points[0].x - object->middle.x),
                           fabs(points[object->points->len / 4].y - object->middle.y)};
        write_length(writer, "x", middle.x - half.x);
        write_length(writer, "y", middle.y - half.y);
        write_length(writer, "width", 2 * half.x);
        write_length(writer, "depth", 2 * half.y);
        draft_attribute(writer->draft, "shape", object->figure == FIGURE_OVAL ? NULL : "box");
    }
    draft_append(writer->draft, "/>");
}

static bool is_ground(TmxWriter *writer, const TmxPiece *piece)
{
    bool means_something = piece->id || terrain_says_any(writer->reader, piece->values, SCOPES_GROUND) ||
                           (writer->is_open && (piece->side >= 0 || piece->kept[0]));
    if (!piece->is_unit && !means_something)
        terrain_warn_of_words(writer->reader, site_of(piece),
                              "objects with no name and no facts, such as this, are left out", SCOPES_GROUND);
    return !piece->is_unit && means_something;
}

/* A tile is one of the board's cells, unless the map says how wide the table is. */
static void write_table(TmxWriter *writer, const char *width, const char *base)
{
    const TmxMap *map = writer->map;
    Point size = {map->grid.width * map->tile.x, map->grid.height * map->tile.y};
    char *unit = "";
    writer->scale =
        width ? g_ascii_strtod(width, &unit) / size.x : writer->reader->rules->board->cell / map->tile.x;
    writer->unit = unit + strspn(unit, " ");
    if (!(writer->scale > 0))
        diag_error(writer->reader->diag, map->root->site,
                   "the property 'width' is the table's, such as 6ft or 180cm");
    if (map->has_tiles)
        terrain_warn(writer->reader, map->root->site,
                     "on open ground only objects count, so the tiles are left out");
    draft_line(writer->draft, map->root->site, "  <table open=\"yes\"");
    write_length(writer, "width", size.x);
    write_length(writer, "depth", size.y);
    draft_attribute(writer->draft, "base", base);
    draft_append(writer->draft, ">");
    for (guint i = 0; i < writer->pieces->items->len; i++)
        if (is_ground(writer, piece_at(writer, i)))
            write_shape(writer, piece_at(writer, i));
    draft_line(writer->draft, map->root->site, "  </table>");
}

/* Cells that follow one another in a row are written as "B2:D2". */
static void write_cells(const TmxWriter *writer, Ints *cells)
{
    g_autoptr(GString) text = g_string_new(NULL);
    char name[CELL_NAME_SIZE];
    ints_sort(cells, 0);
    for (int first = 0, last = 0; first < cells->count; first = ++last) {
        while (last + 1 < cells->count && cells->items[last + 1] <= cells->items[last] + 1 &&
               cells->items[last + 1] / writer->grid.width == cells->items[last] / writer->grid.width)
            last++;
        text_append_item(text, " ", grid_cell_name(&writer->grid, cells->items[first], name));
        if (cells->items[last] != cells->items[first])
            text_append_item(text, ":", grid_cell_name(&writer->grid, cells->items[last], name));
    }
    draft_attribute(writer->draft, "at", text->str);
}

static void write_edges(TmxWriter *writer, const TmxPiece *piece)
{
    g_auto(Ints) pairs = {0};
    g_autoptr(GString) text = g_string_new(NULL);
    char name[CELL_NAME_SIZE];
    tmx_sides_along(writer->map, piece->object, &pairs, &writer->allowance);
    for (int i = 0; i < pairs.count; i++)
        text_append_item(text, i % 2 ? "/" : " ", grid_cell_name(&writer->grid, pairs.items[i], name));
    if (pairs.count == 0) {
        diag_warning(writer->reader->diag, site_of(piece),
                     "this runs between no two cells, so it is on no edge");
        return;
    }
    draft_line(writer->draft, site_of(piece), "    <edge");
    terrain_write_facts(writer->reader, piece->values, 1 << OF_EDGE, "edge", writer->draft);
    draft_attribute(writer->draft, "between", text->str);
    draft_append(writer->draft, "/>");
}

static void paint(TmxWriter *writer, const TmxPiece *piece, int *cells)
{
    g_auto(Ints) under = {0};
    int kind = terrain_kind(writer->reader, piece->values, NULL);
    tmx_cells_under(writer->map, piece->object, &under, &writer->allowance);
    for (int i = 0; i < under.count; i++)
        cells[under.items[i]] = terrain_over(writer->reader, cells[under.items[i]], kind);
    if (under.count == 0 && piece->id)
        diag_error(writer->reader->diag, site_of(piece), "this place is off the map");
    else if (under.count == 0)
        diag_warning(writer->reader->diag, site_of(piece), "this is off the map, and is left out");
}

static void write_grid(TmxWriter *writer)
{
    Site site = writer->map->root->site;
    guint count = writer->pieces->items->len;
    g_autofree int *cells = tmx_lay_tiles(writer->reader, writer->map);
    for (guint i = 0; i < count && writer->allowance > 0; i++)
        if (is_ground(writer, piece_at(writer, i)))
            paint(writer, piece_at(writer, i), cells);
    terrain_write_map(writer->reader, &writer->grid, cells, NULL, site, writer->draft);
    for (guint i = 0; i < count && writer->allowance > 0; i++)
        if (terrain_says_any(writer->reader, piece_at(writer, i)->values, 1 << OF_EDGE))
            write_edges(writer, piece_at(writer, i));
    draft_line(writer->draft, site, "  </map>");
    for (guint i = 0; i < count; i++) {
        if (piece_at(writer, i)->is_unit || !piece_at(writer, i)->id)
            continue;
        g_auto(Ints) under = {0};
        tmx_cells_under(writer->map, piece_at(writer, i)->object, &under, &writer->allowance);
        begin_piece(writer, piece_at(writer, i), "  <place");
        write_cells(writer, &under);
        draft_append(writer->draft, "/>");
    }
    if (writer->allowance <= 0)
        diag_error(writer->reader->diag, site,
                   "over the limit of what objects may cover: paint the largest as tiles");
}

static void write_objective(const TmxWriter *writer, const TmxPiece *piece)
{
    draft_line(writer->draft, site_of(piece), "  <objective");
    draft_attribute(writer->draft, "place", piece->id);
    draft_attribute(writer->draft, "points", piece->points);
    draft_attribute(writer->draft, "holder", side_id(writer, piece->holder));
    draft_attribute(writer->draft, "side", side_id(writer, piece->side));
    draft_attribute(writer->draft, "secret", piece->kept[1]);
    draft_append(writer->draft, "/>");
}

/* An object that is turned faces the way that its top does. */
static void write_unit(const TmxWriter *writer, const TmxPiece *piece)
{
    const TmxObject *object = piece->object;
    int degrees = (int)lround(object->rotation + 360) % 360, cell = tmx_cell_at(writer->map, object->middle);
    char name[CELL_NAME_SIZE];
    begin_piece(writer, piece, "    <unit");
    terrain_write_facts(writer->reader, piece->values, ~0U, "unit", writer->draft);
    if (writer->is_open)
        write_points(writer, "at", &object->middle, 1);
    else if (cell == NO_CELL)
        diag_error(writer->reader->diag, site_of(piece), "this unit is off the map");
    else
        draft_attribute(writer->draft, "at", grid_cell_name(&writer->grid, cell, name));
    g_autofree char *turned =
        writer->is_open ? g_strdup_printf("%d", degrees)
                        : g_strdup(grid_compass_name(
                              grid_facing(&writer->grid, grid_facing_index(&writer->grid, degrees))));
    draft_attribute(writer->draft, "facing",
                    piece->facing           ? piece->facing
                    : object->rotation != 0 ? turned
                                            : NULL);
    write_kept(writer, piece);
    draft_append(writer->draft, "/>");
}

static void write_side(const TmxWriter *writer, int index)
{
    const TmxSide *side = &writer->pieces->sides[index];
    const char *chief = NULL;
    for (guint i = 0; i < writer->pieces->items->len; i++)
        if (piece_at(writer, i)->is_chief && piece_at(writer, i)->side == index)
            chief = piece_at(writer, i)->id;
    draft_line(writer->draft, writer->map->root->site, "  <side");
    draft_attribute(writer->draft, "id", side->id);
    draft_attribute(writer->draft, "name", side->name);
    draft_attribute(writer->draft, "chief", chief);
    draft_attribute(writer->draft, "home", side->home);
    draft_append(writer->draft, ">");
    for (guint i = 0; i < writer->pieces->items->len; i++)
        if (piece_at(writer, i)->is_unit && piece_at(writer, i)->side == index)
            write_unit(writer, piece_at(writer, i));
    draft_line(writer->draft, writer->map->root->site, "  </side>");
}

static bool find_grid(TmxWriter *writer, const char *numbers)
{
    const Ruleset *rules = writer->reader->rules;
    Site site = writer->map->root->site;
    writer->grid = writer->map->grid;
    writer->grid.face_corners = rules->board->face_corners;
    writer->grid.facings = writer->grid.hex ? 6 : rules->board->facings;
    if (!writer->is_open && writer->grid.hex != rules->board->hex) {
        diag_error(writer->reader->diag, site, "this map has %s, but the rules '%s' are played on %s",
                   writer->grid.hex ? "hexes" : "squares", rules->id, writer->grid.hex ? "squares" : "hexes");
        return false;
    }
    return terrain_number(writer->reader, &writer->grid, numbers, site);
}

char *tmx_write_scenario(TerrainReader *reader, const void *data)
{
    static const char *const headings[] = {"date", "scale", "turns", "fog", "visibility"};
    const TmxMap *map = data;
    g_autoptr(GHashTable) properties = tmx_new_properties();
    tmx_add_properties(properties, map->root);
    tmx_take_property(properties, "rules");
    const char *title = tmx_take_property(properties, "title"), *open = tmx_take_property(properties, "open");
    TmxWriter writer = {.reader = reader,
                        .map = map,
                        .is_open = open ? tmx_is_yes(open) : !map->has_tiles && !map->grid.hex,
                        .allowance = MOST_WORK};
    if (!find_grid(&writer, tmx_take_property(properties, "numbers")))
        return NULL;
    g_auto(TmxPieces) pieces = tmx_read_pieces(reader, map);
    g_autoptr(XmlDraft) draft = terrain_begin(reader, title, map->root->site);
    writer.pieces = &pieces;
    writer.draft = draft;
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        draft_attribute(draft, headings[i], tmx_take_property(properties, headings[i]));
    const char *width = writer.is_open ? tmx_take_property(properties, "width") : NULL;
    const char *base = writer.is_open ? tmx_take_property(properties, "base") : NULL;
    g_autofree int *values = terrain_new_values(reader);
    tmx_read_facts(reader, properties, 1 << OF_BATTLE, values);
    terrain_write_facts(reader, values, ~0U, "scenario", draft);
    draft_append(draft, ">");
    if (writer.is_open)
        write_table(&writer, width, base);
    else
        write_grid(&writer);
    for (guint i = 0; i < pieces.items->len; i++)
        if (piece_at(&writer, i)->is_objective)
            write_objective(&writer, piece_at(&writer, i));
    for (int side = 0; side < TMX_SIDES; side++)
        write_side(&writer, side);
    return terrain_finish(reader, draft, map->root->site);
}

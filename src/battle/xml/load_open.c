/* Reading open ground: its size, its areas and lines, and the points that other elements name. */
#include "battle/xml/load_private.h"

#include "base/text.h"
#include "battle/open/open.h"

enum {
    MOST_PIECES = 10000,
    MOST_POINTS = 1000,
    OVAL_STEP = 10 /* in degrees */,
    LEAST_WIDTH = 8 /* in ticks */
};

static int load_length(ScenarioLoader *loader, const XmlNode *node, const char *attribute, int absent)
{
    int ticks = absent;
    if (xml_get(node, attribute))
        diag_passes(loader->diag, xml_site(node, attribute),
                    open_read_length(loader->scenario->open, xml_get(node, attribute), &ticks));
    return ticks;
}

int load_size(ScenarioLoader *loader, const XmlNode *node, const char *attribute, int absent)
{
    int errors = diag_errors(loader->diag), ticks = load_length(loader, node, attribute, absent);
    if ((ticks <= 0 || ticks > PLANE_SIDE) && diag_errors(loader->diag) == errors)
        diag_error(loader->diag, xml_site(node, attribute), "the %s is %s", attribute,
                   ticks <= 0 ? "too small to measure" : "far too great for this table");
    return CLAMP(ticks, 1, PLANE_SIDE);
}

static void add_point(GArray *points, Vec point)
{
    if (points->len == 0 || !vec_equal(point, g_array_index(points, Vec, points->len - 1)))
        g_array_append_val(points, point);
}

static void add_box(GArray *points, Vec corner, Vec opposite)
{
    add_point(points, corner);
    add_point(points, (Vec){opposite.x, corner.y});
    add_point(points, opposite);
    add_point(points, (Vec){corner.x, opposite.y});
}

static void add_oval(GArray *points, Vec corner, Vec size)
{
    for (int degrees = 0; degrees < 360; degrees += OVAL_STEP) {
        Vec doubled = {size.x + vec_polar(degrees, size.x).x, size.y + vec_polar(degrees, size.y).y};
        add_point(points, vec_add(corner, vec_scale(doubled, 1, 2)));
    }
}

/* A space beside the comma of a pair does not part two points, and a comma or semicolon after one adds
 * nothing. */
static void add_listed(ScenarioLoader *loader, const XmlNode *node, GArray *points)
{
    g_autofree char *squeezed = text_squeeze(xml_get(node, "points"));
    g_autoptr(GRegex) pair = g_regex_new("(?<![^ ])([^ ,]++) ?, ?([^ ,]++)(, |(?= |$))", 0, 0, NULL);
    g_autofree char *text =
        g_regex_replace(pair, g_strdelimit(squeezed, ";", ' '), -1, 0, "\\1,\\2 ", 0, NULL);
    g_auto(GStrv) words = text_words(text);
    for (char **word = words; *word && points->len <= MOST_POINTS; word++) {
        Vec point = {0, 0};
        if (!diag_passes(loader->diag, xml_site(node, "points"),
                         open_read_point(loader->scenario->open, *word, &point)))
            return;
        add_point(points, point);
    }
}

static void add_outline(ScenarioLoader *loader, const XmlNode *node, GArray *points)
{
    int given = 0;
    for (const char *const *name = (const char *const[]){"x", "y", "width", "depth", NULL}; *name; name++)
        given += xml_get(node, *name) != NULL;
    if (xml_get(node, "points") && (given == 0 || xml_is(node, "line"))) {
        add_listed(loader, node, points);
    } else if (xml_get(node, "points") || given < 4) {
        diag_error(loader->diag, node->site, "an <area> needs either points, or x, y, width and depth");
    } else {
        Vec corner = {load_length(loader, node, "x", 0), load_length(loader, node, "y", 0)};
        Vec size = {load_size(loader, node, "width", 1), load_size(loader, node, "depth", 1)};
        if (g_strcmp0(xml_get(node, "shape"), "box") == 0)
            add_box(points, corner, vec_add(corner, size));
        else
            add_oval(points, corner, size);
    }
}

/* "C4", "C4:D5", or a point, which stands for a box one cell wide. */
static void add_marked(ScenarioLoader *loader, const XmlNode *node, const char *at, GArray *points)
{
    const OpenTable *table = loader->scenario->open;
    g_auto(GStrv) names = g_strsplit(at, ":", 2);
    Vec first = {0, 0}, last = {0, 0}, half = {table->cell / 2, table->cell / 2};
    if (!*at) {
        diag_error(
            loader->diag, node->site,
            "a place on open ground needs at=\"...\", with a point or squares; or give an <area> an id");
    } else if (open_read_square(table, names[0], &first) &&
               open_read_square(table, names[names[1] != NULL], &last)) {
        add_box(points, (Vec){MIN(first.x, last.x), MIN(first.y, last.y)},
                (Vec){MAX(first.x, last.x) + table->square, MAX(first.y, last.y) + table->square});
    } else {
        int cell = load_cell(loader, node, "at");
        if (cell != NO_CELL)
            add_box(points, vec_sub(open_point(table, cell), half), vec_add(open_point(table, cell), half));
    }
}

/* NULL, or what is wrong with a piece's points, for the caller to free. */
static char *shape_fault(const OpenTable *table, const TerrainPiece *piece)
{
    Vec low = {INT_MAX, INT_MAX}, high = {INT_MIN, INT_MIN}, fault = {0, 0};
    for (const Vec *point = piece->points; point < piece->points + piece->point_count; point++) {
        low = (Vec){MIN(low.x, point->x), MIN(low.y, point->y)};
        high = (Vec){MAX(high.x, point->x), MAX(high.y, point->y)};
    }
    if (piece->point_count > MOST_POINTS)
        return g_strdup("over the limit of 1,000 points in an area or line");
    if (piece->point_count < (piece->is_line ? 2 : 3))
        return g_strdup(piece->is_line ? "a line needs two different points"
                                       : "an area needs three different points");
    int beyond = MIN(MAX(table->width, table->depth), PLANE_SIDE / 2);
    bool is_off = high.x < !piece->is_line || high.y < !piece->is_line ||
                  low.x + !piece->is_line > table->width || low.y + !piece->is_line > table->depth;
    if (is_off || MIN(low.x, low.y) < -beyond || MAX(high.x - table->width, high.y - table->depth) > beyond) {
        g_autofree char *corner = open_point_wording(table, (Vec){table->width, table->depth});
        return g_strdup_printf("this %s the table, which runs from 0,0 to %s",
                               is_off ? "is off" : "goes far beyond", corner);
    }
    if (piece->is_line || shapes_is_polygon(table->ground, piece->points, piece->point_count, &fault))
        return NULL;
    g_autofree char *where = open_point_wording(table, fault);
    return g_strdup_printf(
        "this area's outline crosses or touches itself at %s: list its corners in order, going "
        "round it once",
        where);
}

/* That of the last of its facts to have one; or else a hill's, if it gives the board's height. */
static const char *look_of(const Ruleset *rules, const int *values)
{
    for (int i = rules->fact_count - 1; i >= 0; i--) {
        const Fact *fact = &rules->facts[i];
        const char *look = fact->type == TYPE_CHOICE ? (values[i] >= 0 ? fact->options[values[i]].look : NULL)
                                                     : (values[i] > 0 ? fact->look : NULL);
        if (look)
            return look;
    }
    const Expr *height = rules->board->height;
    return height && height->kind == EXPR_FACT && values[height->index] > 0 ? "hill" : NULL;
}

static void load_shape(ScenarioLoader *loader, const XmlNode *node, TerrainPiece *piece)
{
    const OpenTable *table = loader->scenario->open;
    int errors = diag_errors(loader->diag);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(Vec));
    if (piece->at)
        add_marked(loader, node, piece->at, points);
    else
        add_outline(loader, node, points);
    piece->point_count = (int)points->len;
    piece->points = (Vec *)g_array_free(points, FALSE);
    if (!piece->is_line && piece->point_count > 1 &&
        vec_equal(*piece->points, piece->points[piece->point_count - 1]))
        piece->point_count--;
    if (piece->is_line)
        piece->width = MAX(load_size(loader, node, "width", table->cell / 2), LEAST_WIDTH);
    if (diag_errors(loader->diag) == errors)
        diag_passes(loader->diag, xml_site(node, piece->at ? "at" : "points"), shape_fault(table, piece));
}

static void load_piece(ScenarioLoader *loader, const XmlNode *node, int place)
{
    Scenario *scenario = loader->scenario;
    bool is_marker = xml_is(node, "place");
    TerrainPiece piece = {.name = load_line(node, "name", NULL),
                          .place = place,
                          .at = is_marker ? load_line(node, "at", "") : NULL,
                          .side = is_marker ? NO_SIDE : load_area_side(loader, node),
                          .secret = !is_marker && xml_get_flag(node, "secret"),
                          .is_line = xml_is(node, "line"),
                          .values = scenario_new_values(scenario, 1)};
    load_shape(loader, node, &piece);
    load_facts(loader, node, 1U << OF_PLACE | (is_marker ? 0 : 1U << OF_EDGE), piece.values, NOBODY);
    piece.look_given = !is_marker && xml_get(node, "look");
    piece.look =
        piece.look_given ? g_intern_string(xml_get(node, "look")) : look_of(scenario->rules, piece.values);
    bool counts = place >= 0;
    for (int fact = 0; fact < scenario->rules->fact_count; fact++)
        counts |= piece.values[fact] != VALUE_UNSET;
    if (piece.secret && counts)
        diag_error(loader->diag, xml_site(node, "secret"),
                   "a secret area is only drawn, and can have no id or facts: both sides know the ground");
    if (place >= 0)
        scenario->places[place].piece = (int)scenario->open->pieces->len;
    g_array_append_val(scenario->open->pieces, piece);
}

bool load_open_size(ScenarioLoader *loader, const XmlNode *node)
{
    Diag *diag = loader->diag;
    if (shapes_unavailable()) {
        diag_error(diag, xml_site(node, "open"), "open ground needs GEOS, and %s", shapes_unavailable());
        return false;
    }
    OpenTable *table = loader->scenario->open = open_table_new(loader->scenario->rules);
    table->underlay = xml_get_flag(node, "underlay");
    if (table->underlay && !xml_child(loader->root, "picture"))
        diag_error(diag, xml_site(node, "underlay"), "the scenario has no <picture> to lay under the table");
    if (xml_get(node, "base") && !(table->base = open_read_real_length(xml_get(node, "base")))) {
        diag_error(diag, xml_site(node, "base"), "write the real width of a base, such as 40mm or 1.5in");
        return false;
    }
    gint64 sizes[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        const char *name = i ? "depth" : "width";
        if (!xml_get(node, name) || !diag_passes(diag, xml_site(node, name),
                                                 open_read_measure(table, xml_get(node, name), &sizes[i])))
            return false;
    }
    bool fits = open_table_size(table, sizes[0], sizes[1]);
    if (!fits)
        diag_error(diag, node->site, "over the limit on the size of open ground under these rules");
    else if (MIN(table->width, table->depth) < table->cell)
        diag_error(diag, node->site, "the table is too small: each side must be at least %d %s",
                   table->rules->board->cell,
                   table->rules->distance_unit ? table->rules->distance_unit : "long");
    return fits && MIN(table->width, table->depth) >= table->cell;
}

bool load_open_pieces(ScenarioLoader *loader, const XmlNode *node)
{
    Scenario *scenario = loader->scenario;
    OpenTable *table = scenario->open;
    int errors = diag_errors(loader->diag), place = 0;
    table->values = scenario_new_values(scenario, 1);
    load_facts(loader, node, 1U << OF_PLACE, table->values, NOBODY);
    EACH_CHILD(child, node)
    {
        if (!xml_is(child, "point") && table->pieces->len <= MOST_PIECES)
            load_piece(loader, child, xml_get(child, "id") ? place++ : -1);
    }
    for (; place < scenario->place_count && table->pieces->len <= MOST_PIECES; place++)
        load_piece(loader, loader->nodes->pdata[entity_of_place(scenario, place)], place);
    if (table->pieces->len > MOST_PIECES)
        diag_error(loader->diag, node->site,
                   "over the limit of 10,000 areas, lines and places on open ground");
    if (diag_errors(loader->diag) > errors)
        return false;
    open_table_index(table, scenario->unit_count);
    for (Place *named = scenario->places; named < scenario->places + scenario->place_count; named++)
        ints_add(&named->cells, open_cell(table, open_piece(table, named->piece)->middle));
    return true;
}

static void load_base(ScenarioLoader *loader, const XmlNode *node)
{
    int unit = load_reference(loader, node, "unit", KIND_UNIT);
    if (unit == NOBODY || loader->position->units[unit].cell == NO_CELL)
        return;
    Footprint base = position_footprint(loader->position, unit);
    base.frontage = load_size(loader, node, "frontage", base.frontage);
    base.depth = load_size(loader, node, "depth", base.depth);
    position_set_base(loader->position, unit, base);
}

void load_open_state(ScenarioLoader *loader)
{
    const Scenario *scenario = loader->scenario;
    for (int place = 0; place < scenario->place_count; place++)
        for (int fact = 0; fact < scenario->rules->fact_count; fact++)
            if (scenario->rules->facts[fact].of == OF_PLACE)
                position_set(loader->position, entity_of_place(scenario, place), fact,
                             open_piece(scenario->open, scenario->places[place].piece)->values[fact]);
    EACH_CHILD(node, xml_child(loader->root, "table"))
    {
        int cell = xml_is(node, "point") ? load_cell(loader, node, "at") : NO_CELL;
        if (cell != NO_CELL)
            load_cell_facts(loader, node, &(Ints){&cell, 1, 1});
    }
    g_autoptr(Battlefield) field = field_new(loader->position, NULL, false);
    g_auto(Query) query = query_begin(field, NULL);
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (loader->position->units[unit].cell != NO_CELL)
            position_set_base(loader->position, unit, open_base_wanted(&query, unit));
    EACH_CHILD(node, loader->root)
    {
        if (xml_is(node, "base"))
            load_base(loader, node);
    }
}

#include "publish/map/map_data.h"

#include "publish/map/drawing_private.h"

#include <math.h>
#include <string.h>

static json_t *length_json(double points)
{
    return json_real(round(points * 1000) / 1000);
}

static json_t *point_json(Point point)
{
    return json_pack("[oo]", length_json(point.x), length_json(point.y));
}

/* A cell's centre is the sum of its column's point and its row's, and its name is their two names. */
static void add_lines(json_t *data, const MapModel *model)
{
    const Grid *grid = &model->grid;
    json_t *columns = json_array(), *rows = json_array();
    char name[CELL_NAME_SIZE];
    for (int column = 0; column < grid->width; column++)
        json_array_append_new(columns, json_pack("[so]", grid_column_name(grid, column, name),
                                                 point_json(map_centre(model, column))));
    for (int row = 0; row < grid->height; row++) {
        Point at = map_centre(model, row * grid->width), first = map_centre(model, 0);
        json_array_append_new(rows, json_pack("[so]", grid_row_name(grid, row, name),
                                              point_json((Point){at.x - first.x, at.y - first.y})));
    }
    json_object_update_new(data, json_pack("{so so}", "columns", columns, "rows", rows));
}

static json_t *corners_json(const MapModel *model)
{
    const Grid *grid = &model->grid;
    int count = grid->hex ? 6 : 4, first = !grid->hex ? 45 : grid_has_columns(grid) ? 30 : 0;
    double radius = model->cell / sqrt(grid->hex ? 3 : 2);
    json_t *corners = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(corners,
                              point_json(point_towards((Point){0, 0}, first + i * 360.0 / count, radius)));
    return corners;
}

static json_t *table_json(const MapModel *model, const OpenTable *table)
{
    return json_pack("{sf si}", "scale", model->cell * table->ticks / table->square, "ticks", table->ticks);
}

static json_t *pieces_json(const MapModel *model, const Scenario *scenario)
{
    static const char *const kinds[] = {[COUNTER_PRESENT] = "present",
                                        [COUNTER_LAST_SEEN] = "unseen",
                                        [COUNTER_EXPECTED] = "expected",
                                        [COUNTER_LOST] = "lost"};
    json_t *pieces = json_array();
    for (guint i = 0; i < model->pieces->len; i++) {
        const MapUnit *piece = map_piece(model, i);
        json_t *badges = json_array();
        for (int j = 0; j < MOST_BADGES && *piece->badges[j]; j++)
            json_array_append_new(badges, json_string(piece->badges[j]));
        json_t *base =
            model->open ? point_json((Point){piece->width * model->cell, piece->depth * model->cell}) : NULL;
        json_array_append_new(
            pieces, json_pack("{ss ss ss si si sb ss* so* so}", "id", piece->id, "kind", kinds[piece->kind],
                              "spot", entity_id(scenario, entity_of_cell(scenario, piece->cell)), "facing",
                              piece->facing, "side", piece->side, "allied", piece->allied, "look",
                              piece->look, "base", base, "badges", badges));
    }
    return pieces;
}

static json_t *marks_json(const MapModel *model)
{
    json_t *marks = json_array();
    if (model->combats->len == 0)
        return marks;
    g_auto(MapLayout) layout = map_layout_new(model);
    for (guint i = model->combats->len; i-- > 0;)
        json_array_append_new(marks, json_pack("{si so}", "number",
                                               g_array_index(model->combats, CombatMark, i).number, "at",
                                               point_json(layout.combats[i].centre)));
    return marks;
}

/* Dark enough for white lettering. */
static json_t *colour_json(DocColour colour)
{
    colour = paint_mix(colour, (DocColour){0, 0, 0}, MAX(0, 1 - 0.4 / MAX(doc_lightness(colour), 0.4)));
    return json_sprintf("#%02lx%02lx%02lx", lround(255 * colour.red), lround(255 * colour.green),
                        lround(255 * colour.blue));
}

json_t *map_data(const DocPicture *picture, const Scenario *scenario)
{
    const MapModel *model = picture->data;
    const Rectangle *frame = &model->frame;
    json_t *data = json_pack(
        "{s[oo] so sb s[oo] so so}", "frame", point_json((Point){frame->left, frame->top}),
        point_json((Point){frame->right, frame->bottom}), "size", length_json(model->size), "faceless",
        model->faceless, "colours", colour_json(model->colours[0]), colour_json(model->colours[1]), "pieces",
        pieces_json(model, scenario), "marks", marks_json(model));
    add_lines(data, model);
    if (scenario->open)
        json_object_set_new(data, "table", table_json(model, scenario->open));
    else
        json_object_set_new(data, "corners", corners_json(model));
    return data;
}

static void draw_without_forces(cairo_t *cr, DocPress *press, const void *data)
{
    const DocPicture *whole = data;
    MapModel model = *(const MapModel *)whole->data;
    g_autofree char *timeless = g_strndup(model.title, strlen(model.title) - model.moment_length);
    model.title = timeless;
    model.bare = true;
    whole->draw(cr, press, &model);
}

DocPicture *map_without_forces(DocPicture *picture)
{
    return doc_picture_new(picture->width, picture->height, draw_without_forces, doc_picture_ref(picture),
                           (GDestroyNotify)doc_picture_unref);
}

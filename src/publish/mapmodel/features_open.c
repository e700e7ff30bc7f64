/* Reads the features of open ground. A piece of terrain gives one for each of its facts that shows: its
 * height, its ground, a road over it, a wall round it. */
#include "publish/mapmodel/features.h"
#include "publish/mapmodel/model.h"

#include "publish/roster/roster.h"

#include <string.h>

typedef struct {
    Features *features;
    ReaderView *view;
    const OpenTable *table;
    int height;   /* the fact, or -1 */
    Ints heights; /* each that occurs, in rising order */
} FeatureReader;

/* A named place may have changed. */
static int value_on(const FeatureReader *reader, const TerrainPiece *piece, int fact)
{
    int stored = piece->place < 0 || reader->view->rules->facts[fact].of != OF_PLACE
                     ? VALUE_UNSET
                     : position_get(reader->view->position,
                                    entity_of_place(reader->view->scenario, piece->place), fact);
    return stored == VALUE_UNSET ? piece->values[fact] : stored;
}

static void list_heights(FeatureReader *reader)
{
    const Ruleset *rules = reader->view->rules;
    const Expr *height = rules->board->height;
    reader->height = height && height->kind == EXPR_FACT ? height->index : -1;
    if (reader->height < 0)
        return;
    int bare = reader->table->values[reader->height];
    ints_add(&reader->heights,
             bare == VALUE_UNSET ? MAX(0, fact_fixed_default(&rules->facts[reader->height])) : bare);
    for (guint i = 0; i < reader->table->pieces->len; i++) {
        int value = value_on(reader, open_piece(reader->table, (int)i), reader->height);
        if (value != VALUE_UNSET && !ints_has(&reader->heights, value))
            ints_add(&reader->heights, value);
    }
    qsort(reader->heights.items, reader->heights.count, sizeof(int), ints_compare);
}

/* Only the first of a piece's features has its name. What lies along the edge of an area is a line round it.
 */
static void add_feature(const FeatureReader *reader, const TerrainPiece *piece, guint first, Feature feature)
{
    const OpenTable *table = reader->table;
    bool leads = reader->features->items->len == first, round = feature.line && !piece->is_line;
    const char *place = piece->place < 0 ? NULL
                                         : entity_name(reader->view->scenario,
                                                       entity_of_place(reader->view->scenario, piece->place));
    feature.look = g_intern_string(feature.look);
    feature.name = leads ? feature_name(place ? place : piece->name) : NULL;
    feature.place = leads ? piece->place : -1;
    feature.side = leads ? piece->side : NO_SIDE;
    feature.secret = piece->secret;
    feature.breadth = piece->is_line && !feature.line ? (double)piece->width / table->ticks : 0;
    feature.line |= piece->is_line;
    feature.middle = features_point(table, piece->middle);
    for (int i = 0; i < piece->point_count + round; i++)
        feature_add_point(&feature, features_point(table, piece->points[i % piece->point_count]));
    g_array_append_val(reader->features->items, feature);
}

static void read_height(const FeatureReader *reader, const TerrainPiece *piece, guint first)
{
    int height = reader->height < 0 ? VALUE_UNSET : value_on(reader, piece, reader->height), rise = 0;
    if (height == VALUE_UNSET)
        return;
    while (reader->heights.items[rise] < height)
        rise++;
    g_autofree char *label = g_strdup_printf("Height %d", height);
    add_feature(reader, piece, first,
                (Feature){.look = "hill", .label = g_intern_string(label), .rise = rise});
}

/* A look that is given stands for all of a piece's ground. */
static void read_piece(const FeatureReader *reader, const TerrainPiece *piece)
{
    const Ruleset *rules = reader->view->rules;
    guint first = reader->features->items->len;
    read_height(reader, piece, first);
    bool hill = g_strcmp0(piece->look, "hill") == 0;
    if (piece->look && (hill ? reader->features->items->len == first : piece->look_given))
        add_feature(reader, piece, first,
                    (Feature){.look = piece->look, .label = feature_label(piece->look), .rise = hill});
    for (int i = 0; i < rules->fact_count; i++) {
        const Fact *fact = &rules->facts[i];
        const char *label = NULL, *look = roster_look_of(fact, MAX(value_on(reader, piece, i), -1), &label);
        if (fact->of == OF_PLACE && look && (hill || !piece->look_given))
            add_feature(
                reader, piece, first,
                (Feature){.look = look,
                          .label = strcmp(look, "road") == 0 && fact->type == TYPE_FLAG ? "Road" : label});
        else if ((label = map_edge_feature(fact, value_on(reader, piece, i), &look)))
            add_feature(reader, piece, first, (Feature){.look = look, .label = label, .line = true});
    }
    if (reader->features->items->len == first)
        add_feature(reader, piece, first,
                    (Feature){.label = feature_label(NULL), .unmarked = piece->at != NULL});
}

/* It is a feature only where it is something other than level, open ground. */
static void read_bare_ground(const FeatureReader *reader)
{
    const OpenTable *table = reader->table;
    Vec corners[] = {{0, 0}, {table->width, 0}, {table->width, table->depth}, {0, table->depth}};
    GArray *items = reader->features->items;
    read_piece(
        reader,
        &(TerrainPiece){
            .place = -1, .side = NO_SIDE, .points = corners, .point_count = 4, .values = table->values});
    for (guint i = items->len; i-- > 0;) {
        const Feature *feature = feature_at(reader->features, i);
        if (feature->rise == 0 &&
            (!feature->look || g_strv_contains((const char *[]){"open", "hill", NULL}, feature->look)))
            g_array_remove_index(items, i);
    }
}

void features_read_open(Features *features, ReaderView *view)
{
    const OpenTable *table = view->scenario->open;
    FeatureReader reader = {.features = features, .view = view, .table = table};
    features->width = (double)table->width / table->ticks;
    features->depth = (double)table->depth / table->ticks;
    features->square = (double)table->square / table->ticks;
    list_heights(&reader);
    read_bare_ground(&reader);
    for (guint i = 0; i < table->pieces->len; i++)
        if (!open_piece(table, (int)i)->secret || reader_trusted(view, open_piece(table, (int)i)->side))
            read_piece(&reader, open_piece(table, (int)i));
    ints_clear(&reader.heights);
}

/* Tells what each object of a Tiled map is, from its class, name and properties. */
#include "import/map/tmx_pieces_private.h"

#include "base/array.h"
#include "base/text.h"
#include "rules/model/names.h"

#include <math.h>
#include <string.h>

const char *const TMX_KEPT[2][TMX_MOST_KEPT] = {{"look", "secret", NULL},
                                                {"note", "arrives", "hidden", NULL}};

/* A number may be a cell too. */
static const char *claim_id(TmxPieces *pieces, const char *name, const char *noun)
{
    g_autofree char *slug = cells_slug(name ? name : "");
    g_autofree char *words = g_strjoin(" ", slug[strspn(slug, G_CSET_DIGITS)] ? "" : noun, slug, NULL);
    return draft_claim_name(pieces->ids, words, noun);
}

/* -1 if there is no name, or after an error. */
static int side_called(TmxPieces *pieces, const char *name, Site site, Diag *diag)
{
    for (int i = 0; name && i < TMX_SIDES; i++) {
        TmxSide *side = &pieces->sides[i];
        if (!side->name)
            *side = (TmxSide){.name = name, .id = claim_id(pieces, name, "army")};
        g_autofree char *wanted = text_fold(name), *own = text_fold(side->name);
        if (strcmp(wanted, own) == 0)
            return i;
    }
    if (name && diag_errors(diag) == 0)
        diag_error(
            diag, site,
            "'%.60s' would be a third side, after '%.60s' and '%.60s': a unit's side is its property 'side', "
            "or else the name of its layer",
            name, pieces->sides[0].name, pieces->sides[1].name);
    return -1;
}

static const char *class_of(const TmxObject *object)
{
    const XmlNode *const nodes[] = {object->node, object->template, object->tile, object->layer->node};
    for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++)
        if (tmx_class(nodes[i]))
            return tmx_class(nodes[i]);
    return NULL;
}

static bool is_unit(const TerrainReader *reader, const char *class, const TmxObject *object,
                    GHashTable *properties)
{
    g_autofree int *unused = terrain_new_values(reader);
    if (class && NAMES_AMONG(class, "unit units"))
        return true;
    if (class &&
        (NAMES_AMONG(class, "place objective") || terrain_read_words(reader, class, SCOPES_GROUND, unused)))
        return false;
    bool has_fact = terrain_read_words(reader, class, SCOPES_UNIT, unused);
    g_autoptr(GList) names = g_hash_table_get_keys(properties);
    for (const GList *name = names; name; name = name->next)
        has_fact |= terrain_find_fact(reader, name->data, SCOPES_UNIT) >= 0 &&
                    terrain_find_fact(reader, name->data, SCOPES_GROUND) < 0;
    return has_fact || (g_hash_table_contains(properties, "side") &&
                        (object->figure == FIGURE_POINT || tmx_object_get(object, "gid")));
}

static void read_class(TerrainReader *reader, const char *class, unsigned scopes, TmxPiece *piece)
{
    if (!class || NAMES_AMONG(class, "unit units place objective deployment") ||
        terrain_read_words(reader, class, scopes, piece->values))
        return;
    g_autofree char *complaint = g_strdup_printf("objects of the class '%.60s' get no facts from it", class);
    terrain_warn_of_words(reader, piece->object->node->site, complaint, scopes);
}

static void read_unit(TerrainReader *reader, TmxPieces *pieces, TmxPiece *piece, GHashTable *properties)
{
    const TmxObject *object = piece->object;
    const char *side = tmx_take_property(properties, "side"), *home = tmx_take_property(properties, "home");
    const char *layer = xml_get(object->layer->node, "name");
    piece->side = side_called(pieces, side ? side : layer ? layer : "", object->node->site, reader->diag);
    piece->is_chief = tmx_is_yes(tmx_take_property(properties, "chief"));
    piece->facing = tmx_take_property(properties, "facing");
    read_class(reader, class_of(object), SCOPES_UNIT, piece);
    tmx_read_facts(reader, properties, SCOPES_UNIT | 1 << OF_SITUATION, piece->values);
    if (!terrain_says_any(reader, piece->values, SCOPES_UNIT))
        terrain_read_words(reader, piece->name, SCOPES_UNIT, piece->values);
    if (piece->side < 0)
        return;
    TmxSide *own = &pieces->sides[piece->side];
    own->home = home ? home : own->home;
    g_autofree char *id = g_strdup_printf("%c_%d", g_ascii_isalpha(*own->id) ? *own->id : 'u', ++own->units);
    piece->id = piece->id ? piece->id : draft_claim(pieces->ids, id);
}

/* A name that is only the word for its ground, as "Wood" is, makes no place. */
static void read_ground(TerrainReader *reader, TmxPieces *pieces, TmxPiece *piece, GHashTable *properties)
{
    const TmxObject *object = piece->object;
    const char *class = class_of(object);
    Site site = object->node->site;
    piece->is_objective =
        tmx_is_yes(tmx_take_property(properties, "objective")) || (class && NAMES_AMONG(class, "objective"));
    piece->points = tmx_take_property(properties, "points");
    piece->width = tmx_take_property(properties, "width");
    piece->side = side_called(pieces, tmx_take_property(properties, "side"), site, reader->diag);
    piece->holder = side_called(pieces, tmx_take_property(properties, "holder"), site, reader->diag);
    piece->is_objective |= piece->points || piece->holder >= 0;
    read_class(reader, class, SCOPES_GROUND, piece);
    tmx_read_facts(reader, properties, SCOPES_GROUND, piece->values);
    bool is_marker = piece->is_objective || (class && NAMES_AMONG(class, "place"));
    bool is_bare =
        !class && !is_marker && piece->side < 0 && !terrain_says_any(reader, piece->values, SCOPES_GROUND);
    if (is_bare && terrain_read_words(reader, piece->name, SCOPES_GROUND, piece->values))
        piece->name = NULL;
    else if (is_bare)
        terrain_read_words(reader, xml_get(object->layer->node, "name"), SCOPES_GROUND, piece->values);
    if (!piece->id && (is_marker || (piece->name && piece->side < 0)))
        piece->id = claim_id(pieces, piece->name, "place");
}

static void read_piece(TerrainReader *reader, TmxPieces *pieces, const TmxObject *object)
{
    g_autoptr(GHashTable) properties = tmx_new_properties();
    tmx_add_layer_properties(properties, object->layer);
    tmx_add_properties(properties, object->tile);
    tmx_add_properties(properties, object->template);
    tmx_add_properties(properties, object->node);
    const char *name = tmx_object_get(object, "name"), *given = tmx_take_property(properties, "name");
    TmxPiece piece = {.object = object,
                      .name = name && *name ? name : given,
                      .id = tmx_take_property(properties, "id"),
                      .is_unit = is_unit(reader, class_of(object), object, properties),
                      .values = terrain_new_values(reader)};
    if (piece.id)
        draft_claim(pieces->ids, piece.id);
    for (int i = 0; TMX_KEPT[piece.is_unit][i]; i++)
        piece.kept[i] = tmx_take_property(properties, TMX_KEPT[piece.is_unit][i]);
    (piece.is_unit ? read_unit : read_ground)(reader, pieces, &piece, properties);
    g_array_append_val(pieces->items, piece);
}

/* Unless told, a side's home is the edge behind it as it faces the other. Units face away from it. */
static void find_homes(TerrainReader *reader, TmxPieces *pieces, Site site)
{
    TmxSide *sides = pieces->sides;
    Point apart = {0, 0};
    for (guint i = 0; i < pieces->items->len; i++) {
        const TmxPiece *piece = &g_array_index(pieces->items, TmxPiece, i);
        double share =
            piece->is_unit && piece->side >= 0 ? (piece->side ? -1.0 : 1.0) / sides[piece->side].units : 0;
        apart = (Point){apart.x + share * piece->object->middle.x, apart.y + share * piece->object->middle.y};
    }
    if (sides[1].home && !sides[0].home && grid_read_compass(sides[1].home) != NO_FACING)
        sides[0].home = grid_compass_name(grid_read_compass(sides[1].home) + 180);
    if (sides[0].home || sides[1].home || !sides[0].units || !sides[1].units || apart.y >= fabs(apart.x))
        return;
    sides[0].home = fabs(apart.x) < -apart.y ? "north" : apart.x > 0 ? "east" : "west";
    terrain_warn(reader, site,
                 "from where its units stand, the home edge of '%.60s' is taken to be the %s: a property "
                 "'home' on its layer would say",
                 sides[0].name, sides[0].home);
}

static void piece_clear(gpointer piece)
{
    g_free(((TmxPiece *)piece)->values);
}

TmxPieces tmx_read_pieces(TerrainReader *reader, const TmxMap *map)
{
    TmxPieces pieces = {.items = array_new(sizeof(TmxPiece), piece_clear),
                        .ids = draft_new_ids("public position questions battle")};
    for (guint i = 0; i < map->objects->len; i++)
        read_piece(reader, &pieces, &g_array_index(map->objects, TmxObject, i));
    find_homes(reader, &pieces, map->root->site);
    for (int i = 0; i < TMX_SIDES; i++)
        if (!pieces.sides[i].id)
            pieces.sides[i].id = draft_claim(pieces.ids, i ? "red" : "blue");
    return pieces;
}

void tmx_pieces_clear(TmxPieces *pieces)
{
    g_array_unref(pieces->items);
    g_hash_table_unref(pieces->ids);
}

/* Reads a Tiled map: its layers from the lowest up, and where its cells lie. */
#include "import/map/tmx_private.h"

#include "base/array.h"
#include "builtin/rulesets.h"

#include <math.h>
#include <string.h>

enum { SNIFFED_BYTES = 1024 };

bool tmx_recognises(const char *name, GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size), *ending = strrchr(name, '.');
    const char *root = size ? g_strstr_len(data, (gssize)MIN(size, SNIFFED_BYTES), "<map ") : NULL;
    return (ending && g_ascii_strcasecmp(ending, ".tmx") == 0) ||
           (root && g_strstr_len(root, (gssize)MIN(size - (root - data), SNIFFED_BYTES), " tilewidth="));
}

static bool is_shown(const XmlNode *node, Diag *diag)
{
    bool shown = xml_get_int(node, "visible", 1) && !xml_is(node, "imagelayer") && !xml_child(node, "text");
    if (!shown)
        diag_warning(diag, node->site, "this %s, and is left out",
                     xml_is(node, "imagelayer") ? "layer is a picture"
                     : xml_child(node, "text")  ? "object is only lettering"
                                                : "is hidden in Tiled");
    return shown;
}

static void read_objects(TmxMap *map, const TmxLayer *layer, Diag *diag)
{
    for (guint i = 0; i < layer->node->children->len && diag_errors(diag) == 0; i++) {
        const XmlNode *node = layer->node->children->pdata[i];
        if (map->objects->len >= TMX_MOST_OBJECTS)
            diag_error(diag, node->site, "over the limit of 20,000 objects on a map");
        else if (xml_is(node, "object") && is_shown(node, diag))
            tmx_read_object(map, layer, node, diag);
    }
}

static void read_layers(TmxMap *map, const XmlNode *parent, const TmxLayer *group, Diag *diag)
{
    static const char *const kinds[] = {"layer", "objectgroup", "imagelayer", "group", NULL};
    for (guint i = 0; i < parent->children->len && diag_errors(diag) == 0; i++) {
        const XmlNode *node = parent->children->pdata[i];
        if (!g_strv_contains(kinds, node->name) || !is_shown(node, diag))
            continue;
        TmxLayer *layer = g_new(TmxLayer, 1);
        *layer = (TmxLayer){node,
                            group,
                            {tmx_number(node, "offsetx", 0, diag) + (group ? group->offset.x : 0),
                             tmx_number(node, "offsety", 0, diag) + (group ? group->offset.y : 0)}};
        g_ptr_array_add(map->layers, layer);
        if (xml_is(node, "layer") &&
            (2 * fabs(layer->offset.x) >= map->tile.x || 2 * fabs(layer->offset.y) >= map->tile.y))
            diag_warning(
                diag, node->site,
                "this layer's offset is left out, so each tile counts in the cell that it was painted in");
        if (xml_is(node, "layer"))
            tmx_read_tiles(map, layer, diag);
        else if (xml_is(node, "objectgroup"))
            read_objects(map, layer, diag);
        else
            read_layers(map, node, layer, diag);
    }
}

/* An infinite map is as large as what is painted on it. */
static bool find_extent(TmxMap *map, Diag *diag)
{
    int left = G_MAXINT, top = G_MAXINT, right = G_MININT, bottom = G_MININT;
    for (guint p = 0; p < map->patches->len; p++) {
        const TmxPatch *patch = &g_array_index(map->patches, TmxPatch, p);
        for (int i = 0; i < patch->width * patch->height; i++) {
            if (!patch->tiles[i])
                continue;
            int column = patch->left + i % patch->width, row = patch->top + i / patch->width;
            left = MIN(left, column);
            right = MAX(right, column);
            top = MIN(top, row);
            bottom = MAX(bottom, row);
        }
    }
    map->has_tiles = left <= right;
    bool as_painted = map->has_tiles && xml_get_int(map->root, "infinite", 0);
    double width = as_painted ? right - left + 1 : tmx_number(map->root, "width", 0, diag);
    double height = as_painted ? bottom - top + 1 : tmx_number(map->root, "height", 0, diag);
    if (MIN(width, height) < 1 || MAX(width, height) > GRID_MAX_SIDE) {
        diag_error(diag, map->root->site,
                   MIN(width, height) < 1 ? "this map is damaged: it has no size"
                                          : "over the limit of a map of 1,000 by 1,000 cells");
        return false;
    }
    map->grid.width = (int)width;
    map->grid.height = (int)height;
    map->left = as_painted ? left : 0;
    map->top = as_painted ? top : 0;
    return diag_errors(diag) == 0;
}

/* Tiled counts from 0, so its odd rows are the even ones here. Its hexes may be squashed. */
static void find_geometry(TmxMap *map, Diag *diag)
{
    Point step = map->pitch = map->tile;
    bool columns = g_strcmp0(xml_get(map->root, "staggeraxis"), "x") == 0, first_set_in = false;
    if (map->grid.hex) {
        double side = fabs(tmx_number(map->root, "hexsidelength", 0, diag));
        step = map->pitch = (Point){2 * floor(step.x / 2), 2 * floor(step.y / 2)};
        double *along = columns ? &step.x : &step.y;
        *along = floor((*along + side) / 2);
        *(columns ? &map->pitch.x : &map->pitch.y) = *along / (sqrt(3) / 2);
        first_set_in = (g_strcmp0(xml_get(map->root, "staggerindex"), "even") == 0) ==
                       ((columns ? map->left : map->top) % 2 == 0);
        map->grid.stagger = (columns ? STAGGER_EVEN_COLUMNS : STAGGER_EVEN_ROWS) + first_set_in;
    }
    map->origin = (Point){(map->left + 0.5 * (first_set_in && !columns)) * step.x + map->tile.x / 2,
                          (map->top + 0.5 * (first_set_in && columns)) * step.y + map->tile.y / 2};
}

static bool read_map(TmxMap *map, Diag *diag)
{
    const char *orientation = xml_get(map->root, "orientation");
    map->grid.hex = g_strcmp0(orientation, "hexagonal") == 0;
    map->tile =
        (Point){tmx_number(map->root, "tilewidth", 0, diag), tmx_number(map->root, "tileheight", 0, diag)};
    if (orientation && !map->grid.hex && strcmp(orientation, "orthogonal") != 0)
        diag_error(diag, xml_site(map->root, "orientation"),
                   "a map has squares or hexes: in Tiled's Map Properties, set Orientation to Orthogonal or "
                   "Hexagonal");
    else if (MIN(map->tile.x, map->tile.y) < 1 + map->grid.hex)
        diag_error(diag, map->root->site, "this map is damaged: its tiles have no size");
    read_layers(map, map->root, NULL, diag);
    if (diag_errors(diag) > 0 || !find_extent(map, diag))
        return false;
    find_geometry(map, diag);
    return diag_errors(diag) == 0;
}

static void patch_clear(gpointer patch)
{
    g_free(((TmxPatch *)patch)->tiles);
}

static void object_clear(gpointer object)
{
    g_array_unref(((TmxObject *)object)->points);
}

char *import_tmx(const char *name, GBytes *bytes, const ImportOptions *options, Diag *diag)
{
    g_autoptr(Source) source = diag_decode(diag, name, bytes, NULL);
    g_autoptr(XmlNode) root = source ? xml_parse(source, "map", NULL, diag) : NULL;
    if (!root)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(name);
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)xml_unref);
    g_autoptr(GArray) patches = array_new(sizeof(TmxPatch), patch_clear);
    g_autoptr(GArray) objects = array_new(sizeof(TmxObject), object_clear);
    g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func(g_free);
    TmxMap map = {.root = root,
                  .folder = folder,
                  .files = files,
                  .patches = patches,
                  .objects = objects,
                  .layers = layers};
    g_autoptr(GArray) tilesets = tmx_read_tilesets(&map, root, folder, diag);
    map.tilesets = tilesets;
    if (!read_map(&map, diag))
        return NULL;
    g_autoptr(GHashTable) properties = tmx_new_properties();
    tmx_add_properties(properties, root);
    const char *rules = options->rules ? options->rules : tmx_take_property(properties, "rules");
    if (rules && !options->rules && !builtin_ruleset(rules)) {
        diag_error(diag, root->site,
                   "the map's rules, '%.60s', are not built in: name their file with --rules", rules);
        return NULL;
    }
    return terrain_import(rules, options, tmx_write_scenario, &map, root->site, diag);
}

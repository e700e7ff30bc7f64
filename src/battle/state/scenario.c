#include "battle/state/scenario.h"

#include "base/text.h"

#include <string.h>

enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36f }; /* Unicode's combining diacritical marks */

EntityKind entity_kind(const Scenario *scenario, int entity, int *index)
{
    const int counts[] = {scenario->unit_count, scenario->place_count, scenario->command_count, SIDE_COUNT,
                          1};
    EntityKind kind = KIND_UNIT;
    for (; kind < KIND_CELL && entity >= counts[kind]; kind++)
        entity -= counts[kind];
    if (index)
        *index = entity;
    return kind;
}

int entity_side(const Scenario *scenario, int entity)
{
    int index = 0;
    if (entity == NOBODY)
        return NO_SIDE;
    switch (entity_kind(scenario, entity, &index)) {
    case KIND_UNIT:
        return scenario->units[index].side;
    case KIND_COMMAND:
        return scenario->commands[index].side;
    case KIND_SIDE:
        return index;
    default:
        return NO_SIDE;
    }
}

static const char *words_for_point(const OpenTable *table, int cell, bool as_said)
{
    char square[CELL_NAME_SIZE];
    g_autofree char *point = open_point_wording(table, open_point(table, cell));
    g_autofree char *said =
        as_said ? g_strdup_printf("%s (%s)", open_square_name(table, open_point(table, cell), square), point)
                : NULL;
    return g_intern_string(said ? said : point);
}

static const char *words_for(const Scenario *scenario, int entity, bool as_said)
{
    int index = 0;
    char cell[CELL_NAME_SIZE];
    if (entity == NOBODY)
        return "nobody";
    switch (entity_kind(scenario, entity, &index)) {
    case KIND_UNIT:
        return as_said ? scenario->units[index].name : scenario->units[index].id;
    case KIND_PLACE:
        return as_said ? scenario->places[index].name : scenario->places[index].id;
    case KIND_COMMAND:
        return as_said ? scenario->commands[index].name : scenario->commands[index].id;
    case KIND_SIDE:
        return as_said ? scenario->sides[index].name : scenario->sides[index].id;
    case KIND_BATTLE:
        return "battle";
    default:
        return scenario->open ? words_for_point(scenario->open, index, as_said)
                              : g_intern_string(grid_cell_name(&scenario->map->grid, index, cell));
    }
}

const char *entity_id(const Scenario *scenario, int entity)
{
    return words_for(scenario, entity, false);
}

const char *entity_name(const Scenario *scenario, int entity)
{
    return words_for(scenario, entity, true);
}

const char *scenario_facing_name(const Scenario *scenario, int facing)
{
    g_autofree char *degrees = scenario->open && facing % 45 ? g_strdup_printf("%d°", facing) : NULL;
    return degrees ? g_intern_string(degrees) : grid_compass_name(facing);
}

/* Few players can type an accent, and fewer remember one. */
static char *without_accents(const char *text)
{
    if (g_str_is_ascii(text))
        return g_strdup(text);
    g_autofree char *parted = g_utf8_normalize(text, -1, G_NORMALIZE_NFD);
    GString *bare = g_string_new(NULL);
    for (const char *at = parted; *at; at = g_utf8_next_char(at))
        if (g_utf8_get_char(at) < FIRST_ACCENT || g_utf8_get_char(at) > LAST_ACCENT)
            g_string_append_unichar(bare, g_utf8_get_char(at));
    return g_string_free(bare, FALSE);
}

/* Ids are kept under "#id" and names under "=name", less any "the". */
static char *name_key(const char *name, bool is_id)
{
    g_autofree char *plain = text_plain(name);
    g_autofree char *squeezed = text_squeeze(plain);
    g_autofree char *folded = text_fold(squeezed);
    g_autofree char *bare = without_accents(folded + (g_str_has_prefix(folded, "the ") ? strlen("the ") : 0));
    return g_strconcat(is_id ? "#" : "=", bare, NULL);
}

const Ints *scenario_find(const Scenario *scenario, const char *name)
{
    g_autofree char *key = name_key(name, true);
    const Ints *found = g_hash_table_lookup(scenario->by_name, key);
    key[0] = '=';
    return found ? found : g_hash_table_lookup(scenario->by_name, key);
}

const Ints *scenario_find_name(const Scenario *scenario, const char *name)
{
    g_autofree char *key = name_key(name, false);
    return g_hash_table_lookup(scenario->by_name, key);
}

int scenario_add_name(Scenario *scenario, const char *name, bool is_id, int entity)
{
    g_autofree char *key = name_key(name, is_id);
    Ints *entities = g_hash_table_lookup(scenario->by_name, key);
    if (!entities) {
        entities = g_new0(Ints, 1);
        g_hash_table_insert(scenario->by_name, g_steal_pointer(&key), entities);
    }
    ints_add(entities, entity);
    return entities->items[0];
}

/* A side that has no player of its own is answered for by the first of its commands'. */
int scenario_player_of(const Scenario *scenario, int entity)
{
    int index = 0, side = entity_side(scenario, entity);
    EntityKind kind = entity_kind(scenario, entity, &index);
    int command = kind == KIND_UNIT ? scenario->units[index].command : index;
    for (int i = 0; i < scenario->player_count; i++)
        if (scenario->players[i].side == side &&
            (kind == KIND_SIDE ||
             scenario->players[i].command == (scenario->commands[command].player ? command : -1)))
            return i;
    return -1;
}

int scenario_find_player(const Scenario *scenario, const char *name)
{
    const Ints *found = scenario_find(scenario, name);
    for (int i = 0; found && i < scenario->player_count; i++) {
        const Player *player = &scenario->players[i];
        if (ints_has(found, player->command < 0 ? entity_of_side(scenario, player->side)
                                                : entity_of_command(scenario, player->command)))
            return i;
    }
    return -1;
}

int scenario_find_kind(const Scenario *scenario, const char *name, EntityKind kind)
{
    const Ints *found = name ? scenario_find(scenario, name) : NULL;
    for (int i = 0; found && i < found->count; i++)
        if (entity_kind(scenario, found->items[i], NULL) == kind)
            return found->items[i];
    return NOBODY;
}

char *scenario_no_player(const char *name, const char *const *ids)
{
    g_autofree char *list = text_list(ids, "and");
    return g_strdup_printf("there is no player '%s': the players are %s", name, list);
}

char *scenario_off_the_map(const Scenario *scenario, const char *cell)
{
    if (scenario->open) {
        g_autofree char *corner =
            open_point_wording(scenario->open, (Vec){scenario->open->width, scenario->open->depth});
        return g_strdup_printf("%s is off the table, which runs from 0,0 to %s", cell, corner);
    }
    const Grid *grid = &scenario->map->grid;
    char first[CELL_NAME_SIZE], last[CELL_NAME_SIZE];
    return g_strdup_printf("%s is off the map, which runs from %s to %s", cell,
                           grid_cell_name(grid, 0, first),
                           grid_cell_name(grid, grid_cell_count(grid) - 1, last));
}

static gpointer edge_key(const Map *map, int cell, int other)
{
    return GINT_TO_POINTER(MIN(cell, other) * grid_direction_count(&map->grid) +
                           grid_direction_to(&map->grid, MIN(cell, other), MAX(cell, other)));
}

const Edge *scenario_edge(const Scenario *scenario, int cell, int other)
{
    const Map *map = scenario->map;
    if (!map || map->edges->len == 0 || cell == NO_CELL || other == NO_CELL)
        return NULL;
    int number = GPOINTER_TO_INT(g_hash_table_lookup(map->edge_at, edge_key(map, cell, other)));
    return number ? &g_array_index(map->edges, Edge, number - 1) : NULL;
}

int *scenario_new_values(const Scenario *scenario, int rows)
{
    gsize count = (gsize)rows * scenario->rules->fact_count + 1;
    int *values = g_new(int, count);
    for (gsize i = 0; i < count; i++)
        values[i] = VALUE_UNSET;
    return values;
}

int *scenario_edge_values(Scenario *scenario, int cell, int other)
{
    const Edge *known = scenario_edge(scenario, cell, other);
    if (known)
        return known->values;
    Edge edge = {MIN(cell, other), MAX(cell, other), scenario_new_values(scenario, 1)};
    g_array_append_val(scenario->map->edges, edge);
    g_hash_table_insert(scenario->map->edge_at, edge_key(scenario->map, cell, other),
                        GUINT_TO_POINTER(scenario->map->edges->len));
    return edge.values;
}

Scenario *scenario_new(const Ruleset *rules)
{
    Scenario *scenario = g_atomic_rc_box_new0(Scenario);
    scenario->rules = rules_ref(rules);
    scenario->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, ints_free);
    return scenario;
}

Scenario *scenario_ref(Scenario *scenario)
{
    return g_atomic_rc_box_acquire(scenario);
}

static void map_free(Map *map)
{
    for (guint i = 0; i < map->keys->len; i++) {
        g_free(g_array_index(map->keys, Key, i).label);
        g_free(g_array_index(map->keys, Key, i).values);
    }
    for (guint i = 0; i < map->edges->len; i++)
        g_free(g_array_index(map->edges, Edge, i).values);
    g_array_unref(map->keys);
    g_array_unref(map->edges);
    g_hash_table_unref(map->edge_at);
    g_free(map->key_of);
    g_free(map);
}

#define FREE_ALL(...) free_all((void *[]){__VA_ARGS__}, G_N_ELEMENTS(((void *[]){__VA_ARGS__})))

static void free_all(void **blocks, size_t count)
{
    for (size_t i = 0; i < count; i++)
        g_free(blocks[i]);
}

static void scenario_clear(gpointer data)
{
    Scenario *scenario = data;
    g_hash_table_unref(scenario->by_name);
    if (scenario->name_index)
        scenario->name_index_free(scenario->name_index);
    if (scenario->whole) {
        g_free(scenario->units);
        scenario_unref(scenario->whole);
        return;
    }
    for (UnitInfo *unit = scenario->units; unit < scenario->units + scenario->unit_count; unit++)
        FREE_ALL(unit->id, unit->name, unit->number, unit->group, unit->note);
    for (Place *place = scenario->places; place < scenario->places + scenario->place_count; place++)
        FREE_ALL(place->id, place->name, place->cells.items);
    for (Command *command = scenario->commands; command < scenario->commands + scenario->command_count;
         command++) {
        FREE_ALL(command->id, command->name, command->player);
        prose_free(command->briefing);
    }
    for (Side *side = scenario->sides; side < scenario->sides + SIDE_COUNT; side++) {
        FREE_ALL(side->id, side->name, side->colour);
        prose_free(side->briefing);
        prose_free(side->aims);
    }
    prose_free(scenario->situation);
    prose_free(scenario->sources);
    prose_free(scenario->umpire_notes);
    FREE_ALL(scenario->title, scenario->date, scenario->scale, scenario->units, scenario->places,
             scenario->commands, scenario->objectives, scenario->players, scenario->asked.items);
    g_clear_pointer(&scenario->map, map_free);
    g_clear_pointer(&scenario->open, open_table_free);
    g_clear_pointer(&scenario->picture, g_bytes_unref);
    xml_unref(scenario->sketch);
    rules_unref(scenario->rules);
}

void scenario_unref(Scenario *scenario)
{
    if (scenario)
        g_atomic_rc_box_release_full(scenario, scenario_clear);
}

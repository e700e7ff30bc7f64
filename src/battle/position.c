#include "battle/position.h"

#include "base/array.h"
#include "battle/orders.h"

#include <string.h>

static void message_clear(gpointer message)
{
    g_free(((Message *)message)->text);
}

static gsize value_count(const Scenario *scenario, int rows)
{
    return (gsize)rows * scenario->rules->fact_count;
}

Position *position_new(Scenario *scenario)
{
    Position *position = g_new0(Position, 1);
    position->scenario = scenario_ref(scenario);
    position->turn = 1;
    position->winner = NO_SIDE;
    position->units = g_new(Unit, scenario->unit_count + 1);
    for (int i = 0; i < scenario->unit_count; i++)
        position->units[i] = (Unit){.state = UNIT_WAITING,
                                    .cell = NO_CELL,
                                    .facing = NO_FACING,
                                    .place = NOBODY,
                                    .next_in_cell = NOBODY};
    position->values = scenario_new_values(scenario, entity_of_battle(scenario) + 1);
    position->cells = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    if (scenario->map) {
        position->first_in_cell = g_new(int, grid_cell_count(&scenario->map->grid));
        for (int i = 0; i < grid_cell_count(&scenario->map->grid); i++)
            position->first_in_cell[i] = NOBODY;
    }
    position->holders = g_new0(int, scenario->objective_count + 1);
    position->standing = g_ptr_array_new_with_free_func((GDestroyNotify)order_free);
    position->messages = array_new(sizeof(Message), message_clear);
    return position;
}

static Unit unit_copy(const Unit *from)
{
    Unit unit = *from;
    unit.where = g_strdup(from->where);
    unit.ties = from->ties ? g_array_copy(from->ties) : NULL;
    unit.contacts = from->contacts ? g_array_copy(from->contacts) : NULL;
    unit.links = ints_copy(&from->links);
    unit.backlinks = ints_copy(&from->backlinks);
    return unit;
}

Position *position_copy(const Position *from)
{
    const Scenario *scenario = from->scenario;
    Position *position = position_new(from->scenario);
    position->turn = from->turn;
    position->over = from->over;
    position->winner = from->winner;
    position->contact_serial = from->contact_serial;
    for (int i = 0; i < scenario->unit_count; i++)
        position->units[i] = unit_copy(&from->units[i]);
    memcpy(position->values, from->values,
           value_count(scenario, entity_of_battle(scenario) + 1) * sizeof(int));
    memcpy(position->holders, from->holders, scenario->objective_count * sizeof(int));
    if (scenario->map)
        memcpy(position->first_in_cell, from->first_in_cell,
               grid_cell_count(&scenario->map->grid) * sizeof(int));
    GHashTableIter cells;
    g_hash_table_iter_init(&cells, from->cells);
    for (gpointer cell = NULL, row = NULL; g_hash_table_iter_next(&cells, &cell, &row);)
        g_hash_table_insert(position->cells, cell, g_memdup2(row, value_count(scenario, 1) * sizeof(int)));
    for (guint i = 0; i < from->standing->len; i++)
        g_ptr_array_add(position->standing, order_copy(from->standing->pdata[i]));
    for (guint i = 0; i < from->messages->len; i++) {
        Message message = g_array_index(from->messages, Message, i);
        message.text = g_strdup(message.text);
        g_array_append_val(position->messages, message);
    }
    return position;
}

void position_free(Position *position)
{
    if (!position)
        return;
    for (Unit *unit = position->units; unit < position->units + position->scenario->unit_count; unit++) {
        g_free(unit->where);
        g_clear_pointer(&unit->ties, g_array_unref);
        g_clear_pointer(&unit->contacts, g_array_unref);
        ints_clear(&unit->links);
        ints_clear(&unit->backlinks);
    }
    g_free(position->units);
    g_free(position->values);
    g_hash_table_unref(position->cells);
    g_free(position->first_in_cell);
    g_free(position->holders);
    g_ptr_array_unref(position->standing);
    g_array_unref(position->messages);
    scenario_unref(position->scenario);
    g_free(position);
}

int position_leading_side(const Position *position)
{
    const Scenario *scenario = position->scenario;
    const Sequence *sequence = &scenario->rules->sequence;
    if (!sequence->alternating)
        return NO_SIDE;
    bool changes = !scenario->both_bounds || sequence->swap_lead;
    return (scenario->first + (changes ? position->turn - 1 : 0)) % SIDE_COUNT;
}

int position_get(const Position *position, int entity, int fact)
{
    const Scenario *scenario = position->scenario;
    int cell = entity - entity_of_cell(scenario, 0);
    if (cell < 0)
        return position->values[value_count(scenario, entity) + fact];
    const int *row = g_hash_table_size(position->cells)
                         ? g_hash_table_lookup(position->cells, GINT_TO_POINTER(cell))
                         : NULL;
    if (row && row[fact] != VALUE_UNSET)
        return row[fact];
    return g_array_index(scenario->map->keys, Key, scenario->map->key_of[cell]).values[fact];
}

void position_set(Position *position, int entity, int fact, int value)
{
    const Scenario *scenario = position->scenario;
    int cell = entity - entity_of_cell(scenario, 0);
    if (cell < 0) {
        position->values[value_count(scenario, entity) + fact] = value;
        return;
    }
    int *row = g_hash_table_lookup(position->cells, GINT_TO_POINTER(cell));
    if (!row) {
        row = scenario_new_values(scenario, 1);
        g_hash_table_insert(position->cells, GINT_TO_POINTER(cell), row);
    }
    row[fact] = value;
}

void position_changed_cells(const Position *position, Ints *cells)
{
    int start = cells->count;
    GHashTableIter all;
    g_hash_table_iter_init(&all, position->cells);
    for (gpointer cell = NULL, row = NULL; g_hash_table_iter_next(&all, &cell, &row);) {
        int fact = 0;
        while (fact < position->scenario->rules->fact_count && ((int *)row)[fact] == VALUE_UNSET)
            fact++;
        if (fact < position->scenario->rules->fact_count)
            ints_add(cells, GPOINTER_TO_INT(cell));
    }
    ints_sort(cells, start);
}

/* On a table, what the umpire said of the ground under a unit holds only while it stands there. */
static Lasts lasts_on_unit(const Fact *fact)
{
    return (fact->of == OF_PLACE || fact->of == OF_EDGE) && fact->lasts == LASTS_GAME ? LASTS_MOVE
                                                                                      : fact->lasts;
}

bool position_tie_holds(const Position *position, const Tie *tie)
{
    if (!entity_is_unit(position->scenario, tie->other))
        return true;
    const Fact *fact = &position->scenario->rules->facts[tie->fact];
    const Unit *other = &position->units[tie->other];
    bool until_move = fact->of != OF_CONTACT && lasts_on_unit(fact) == LASTS_MOVE;
    return other->state == UNIT_IN_PLAY && (!until_move || other->moves == tie->other_moves);
}

static Tie *find_tie(const Unit *unit, int other, int fact)
{
    for (guint i = 0; unit->ties && i < unit->ties->len; i++) {
        Tie *tie = &g_array_index(unit->ties, Tie, i);
        if (tie->other == other && tie->fact == fact)
            return tie;
    }
    return NULL;
}

int position_get_tie(const Position *position, int unit, int other, int fact)
{
    const Tie *tie = find_tie(&position->units[unit], other, fact);
    return tie && position_tie_holds(position, tie) ? tie->value : VALUE_UNSET;
}

void position_set_tie(Position *position, int index, int other, int fact, int value)
{
    Unit *unit = &position->units[index];
    Tie tie = {other, fact, value,
               entity_is_unit(position->scenario, other) ? position->units[other].moves : 0};
    Tie *old = find_tie(unit, other, fact);
    if (old) {
        *old = tie;
        return;
    }
    if (!unit->ties)
        unit->ties = g_array_new(FALSE, FALSE, sizeof(Tie));
    g_array_append_val(unit->ties, tie);
}

static void remove_pair(Ints *pairs, int role, int entity)
{
    int kept = 0;
    for (int i = 0; i < pairs->count; i += 2) {
        if (pairs->items[i] == role && pairs->items[i + 1] == entity)
            continue;
        pairs->items[kept++] = pairs->items[i];
        pairs->items[kept++] = pairs->items[i + 1];
    }
    pairs->count = kept;
}

static void cut_link(Position *position, int owner, int role, int member)
{
    remove_pair(&position->units[owner].links, role, member);
    if (entity_is_unit(position->scenario, member))
        remove_pair(&position->units[member].backlinks, role, owner);
}

void position_link(Position *position, int unit, int role, int member)
{
    cut_link(position, unit, role, member);
    Ints *links = &position->units[unit].links;
    int held = 0;
    for (int i = links->count - 2; i >= 0; i -= 2)
        if (links->items[i] == role && ++held >= position->scenario->rules->roles[role].max)
            cut_link(position, unit, role, links->items[i + 1]); /* A full role drops its oldest. */
    ints_add_pair(links, role, member);
    if (entity_is_unit(position->scenario, member))
        ints_add_pair(&position->units[member].backlinks, role, unit);
}

void position_unlink(Position *position, int unit, int role)
{
    const Role *declared = &position->scenario->rules->roles[role];
    const Ints *links = &position->units[unit].links;
    for (int i = links->count - 2; i >= 0; i -= 2)
        if (links->items[i] == role)
            cut_link(position, unit, role, links->items[i + 1]);
    const Ints *backlinks = &position->units[unit].backlinks;
    for (int i = backlinks->count - 2; i >= 0; i -= 2)
        if (backlinks->items[i] == declared->inverse)
            cut_link(position, backlinks->items[i + 1], declared->inverse, unit);
}

void position_drop_links(Position *position, int index)
{
    const Unit *unit = &position->units[index];
    while (unit->links.count > 0)
        cut_link(position, index, unit->links.items[0], unit->links.items[1]);
    while (unit->backlinks.count > 0)
        cut_link(position, unit->backlinks.items[1], unit->backlinks.items[0], index);
}

static void forget_ties(Position *position, Unit *unit, Lasts lasts)
{
    for (guint i = unit->ties ? unit->ties->len : 0; i-- > 0;) {
        const Tie *tie = &g_array_index(unit->ties, Tie, i);
        const Fact *fact = &position->scenario->rules->facts[tie->fact];
        if (lasts_on_unit(fact) == lasts || !position_tie_holds(position, tie))
            g_array_remove_index(unit->ties, i);
    }
}

static void forget_links(Position *position, int unit, Lasts lasts)
{
    const Role *roles = position->scenario->rules->roles;
    const Ints *links = &position->units[unit].links;
    for (int i = links->count - 2; i >= 0; i -= 2)
        if (roles[links->items[i]].lasts == lasts)
            cut_link(position, unit, links->items[i], links->items[i + 1]);
}

void position_forget(Position *position, int unit, Lasts lasts)
{
    const Ruleset *rules = position->scenario->rules;
    for (int fact = 0; fact < rules->fact_count; fact++)
        if (lasts_on_unit(&rules->facts[fact]) == lasts)
            position_set(position, unit, fact, VALUE_UNSET);
    forget_ties(position, &position->units[unit], lasts);
    forget_links(position, unit, lasts);
    /* A unit that moves off is no longer there to help in another's combat. */
    const Ints *backlinks = &position->units[unit].backlinks;
    for (int i = backlinks->count - 2; lasts == LASTS_MOVE && i >= 0; i -= 2)
        if (rules->roles[backlinks->items[i]].lasts == LASTS_MOVE ||
            rules->roles[backlinks->items[i]].lasts == LASTS_CONTACT)
            cut_link(position, backlinks->items[i + 1], backlinks->items[i], unit);
}

void position_expire(Position *position, Lasts lasts)
{
    const Scenario *scenario = position->scenario;
    for (int fact = 0; fact < scenario->rules->fact_count; fact++) {
        if (scenario->rules->facts[fact].lasts != lasts)
            continue;
        for (int entity = 0; entity <= entity_of_battle(scenario); entity++)
            position_set(position, entity, fact, VALUE_UNSET);
        GHashTableIter cells;
        g_hash_table_iter_init(&cells, position->cells);
        for (gpointer row = NULL; g_hash_table_iter_next(&cells, NULL, &row);)
            ((int *)row)[fact] = VALUE_UNSET;
    }
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        forget_ties(position, &position->units[unit], lasts);
        forget_links(position, unit, lasts);
    }
}

const Contact *position_contact(const Position *position, int unit, int other)
{
    const GArray *contacts = position->units[unit].contacts;
    for (guint i = 0; contacts && i < contacts->len; i++)
        if (g_array_index(contacts, Contact, i).other == other)
            return &g_array_index(contacts, Contact, i);
    return NULL;
}

bool position_engaged(const Position *position, int unit)
{
    return position->units[unit].contacts && position->units[unit].contacts->len > 0;
}

static void add_contact(Unit *unit, Contact contact)
{
    if (!unit->contacts)
        unit->contacts = g_array_new(FALSE, FALSE, sizeof(Contact));
    g_array_append_val(unit->contacts, contact);
}

void position_engage(Position *position, int attacker, int defender)
{
    if (attacker == defender || position_contact(position, attacker, defender))
        return;
    int serial = ++position->contact_serial;
    add_contact(&position->units[attacker], (Contact){defender, true, serial});
    add_contact(&position->units[defender], (Contact){attacker, false, serial});
}

static void drop_contact(Position *position, int index, int other)
{
    Unit *unit = &position->units[index];
    g_array_remove_index(unit->contacts,
                         position_contact(position, index, other) - (Contact *)unit->contacts->data);
    for (guint i = unit->ties ? unit->ties->len : 0; i-- > 0;) {
        const Tie *tie = &g_array_index(unit->ties, Tie, i);
        const Fact *fact = &position->scenario->rules->facts[tie->fact];
        if (tie->other == other && (fact->of == OF_CONTACT || fact->lasts == LASTS_CONTACT))
            g_array_remove_index(unit->ties, i);
    }
    if (unit->contacts->len == 0)
        position_forget(position, index, LASTS_CONTACT);
}

void position_disengage(Position *position, int unit, int other)
{
    const GArray *contacts = position->units[unit].contacts;
    for (guint i = contacts ? contacts->len : 0; i-- > 0;) {
        int foe = g_array_index(contacts, Contact, i).other;
        if (other == NOBODY || other == foe) {
            drop_contact(position, unit, foe);
            drop_contact(position, foe, unit);
        }
    }
}

/* A cell's units are chained in the scenario's order, so that nothing depends on who came first. */
void position_put(Position *position, int index, UnitState state, int cell)
{
    Unit *unit = &position->units[index];
    if (unit->state == UNIT_IN_PLAY && unit->cell != NO_CELL) {
        int *link = &position->first_in_cell[unit->cell];
        while (*link != index)
            link = &position->units[*link].next_in_cell;
        *link = unit->next_in_cell;
    }
    unit->state = state;
    unit->cell = cell;
    unit->next_in_cell = NOBODY;
    if (state == UNIT_IN_PLAY && cell != NO_CELL) {
        int *link = &position->first_in_cell[cell];
        while (*link != NOBODY && *link < index)
            link = &position->units[*link].next_in_cell;
        unit->next_in_cell = *link;
        *link = index;
    }
}

static int middle_of(const Grid *grid, const Ints *cells)
{
    Point mean = {0, 0};
    for (int i = 0; i < cells->count; i++) {
        mean.x += grid_centre(grid, cells->items[i]).x / cells->count;
        mean.y += grid_centre(grid, cells->items[i]).y / cells->count;
    }
    int middle = NO_CELL;
    double least = G_MAXDOUBLE;
    for (int i = 0; i < cells->count; i++) {
        Point at = grid_centre(grid, cells->items[i]);
        double off = (at.x - mean.x) * (at.x - mean.x) + (at.y - mean.y) * (at.y - mean.y);
        if (off < least - 1e-6) {
            least = off;
            middle = cells->items[i];
        }
    }
    return middle;
}

int position_cell_of(const Position *position, int entity)
{
    const Scenario *scenario = position->scenario;
    if (entity_is_unit(scenario, entity))
        return position->units[entity].cell;
    if (entity >= entity_of_cell(scenario, 0))
        return entity - entity_of_cell(scenario, 0);
    int index = 0;
    if (entity == NOBODY || !scenario->map || entity_kind(scenario, entity, &index) != KIND_PLACE)
        return NO_CELL;
    return middle_of(&scenario->map->grid, &scenario->places[index].cells);
}

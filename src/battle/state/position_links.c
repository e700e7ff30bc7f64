/* What binds one unit to another in a Position (facts against it, links and contacts), and when that lapses.
 */
#include "battle/state/position.h"

/* On a table, what the umpire said of the ground under a unit holds only while it stands there. */
static Lasts lasts_on_unit(const Fact *fact)
{
    return fact_is_of_ground(fact) && fact->lasts == LASTS_GAME ? LASTS_MOVE : fact->lasts;
}

bool position_pair_fact_holds(const Position *position, const PairFact *pair_fact)
{
    if (!entity_is_unit(position->scenario, pair_fact->other))
        return true;
    const Fact *fact = &position->scenario->rules->facts[pair_fact->fact];
    const Unit *other = &position->units[pair_fact->other];
    bool until_move = fact->of != OF_CONTACT && lasts_on_unit(fact) == LASTS_MOVE;
    return other->state == UNIT_IN_PLAY && (!until_move || other->moves == pair_fact->other_moves);
}

static PairFact *find_pair_fact(const Unit *unit, int other, int fact)
{
    for (guint i = 0; unit->pair_facts && i < unit->pair_facts->len; i++) {
        PairFact *pair_fact = &g_array_index(unit->pair_facts, PairFact, i);
        if (pair_fact->other == other && pair_fact->fact == fact)
            return pair_fact;
    }
    return NULL;
}

int position_get_against(const Position *position, int unit, int other, int fact)
{
    const PairFact *pair_fact = find_pair_fact(&position->units[unit], other, fact);
    return pair_fact && position_pair_fact_holds(position, pair_fact) ? pair_fact->value : VALUE_UNSET;
}

void position_set_against(Position *position, int index, int other, int fact, int value)
{
    position_note_change(position, index);
    Unit *unit = &position->units[index];
    PairFact pair_fact = {other, fact, value,
                          entity_is_unit(position->scenario, other) ? position->units[other].moves : 0};
    PairFact *old = find_pair_fact(unit, other, fact);
    if (old) {
        *old = pair_fact;
        return;
    }
    if (!unit->pair_facts)
        unit->pair_facts = g_array_new(FALSE, FALSE, sizeof(PairFact));
    g_array_append_val(unit->pair_facts, pair_fact);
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
    position_note_change(position, owner);
    position_note_change(position, member);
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

static void forget_pair_facts(Position *position, Unit *unit, Lasts lasts)
{
    for (guint i = unit->pair_facts ? unit->pair_facts->len : 0; i-- > 0;) {
        const PairFact *pair_fact = &g_array_index(unit->pair_facts, PairFact, i);
        const Fact *fact = &position->scenario->rules->facts[pair_fact->fact];
        if (lasts_on_unit(fact) == lasts || !position_pair_fact_holds(position, pair_fact))
            g_array_remove_index(unit->pair_facts, i);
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
    position_note_change(position, unit);
    const Ruleset *rules = position->scenario->rules;
    for (int fact = 0; fact < rules->fact_count; fact++)
        if (lasts_on_unit(&rules->facts[fact]) == lasts)
            position_set(position, unit, fact, VALUE_UNSET);
    forget_pair_facts(position, &position->units[unit], lasts);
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
        forget_pair_facts(position, &position->units[unit], lasts);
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
    position_note_change(position, attacker);
    position_note_change(position, defender);
    int serial = ++position->contact_serial;
    add_contact(&position->units[attacker], (Contact){defender, true, serial});
    add_contact(&position->units[defender], (Contact){attacker, false, serial});
}

static void drop_contact(Position *position, int index, int other)
{
    position_note_change(position, index);
    Unit *unit = &position->units[index];
    g_array_remove_index(unit->contacts,
                         position_contact(position, index, other) - (Contact *)unit->contacts->data);
    for (guint i = unit->pair_facts ? unit->pair_facts->len : 0; i-- > 0;) {
        const PairFact *pair_fact = &g_array_index(unit->pair_facts, PairFact, i);
        const Fact *fact = &position->scenario->rules->facts[pair_fact->fact];
        if (pair_fact->other == other && (fact->of == OF_CONTACT || fact->lasts == LASTS_CONTACT))
            g_array_remove_index(unit->pair_facts, i);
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

void position_contacts(const Position *position, int first_new, Ints *pairs)
{
    g_auto(Ints) triples = {0};
    for (int unit = 0; unit < position->scenario->unit_count; unit++) {
        const GArray *contacts = position->units[unit].contacts;
        for (guint i = 0; contacts && i < contacts->len; i++) {
            const Contact *contact = &g_array_index(contacts, Contact, i);
            if (!contact->attacker)
                continue;
            ints_add(&triples,
                     contact->serial - (contact->serial >= first_new ? position->contact_serial + 1 : 0));
            ints_add_pair(&triples, unit, contact->other);
        }
    }
    ints_sort_rows(&triples, 3);
    for (int i = 0; i < triples.count; i += 3)
        ints_add_pair(pairs, triples.items[i + 1], triples.items[i + 2]);
}

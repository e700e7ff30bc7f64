/* What the umpire and the players have said for this turn. It lies over the position until the turn is done,
 * since a range is given for after the moves and must outlast them. */
#include "battle/engine.h"

#include "rules/names.h"

enum { STRENGTHS = 8 }; /* that strength_of() gives */

static bool is_claim(const Measure *measure)
{
    return measure->order->side != NO_SIDE;
}

static const Ints *measures_on(const Engine *engine, int entity)
{
    return g_hash_table_lookup(engine->measures_of, GINT_TO_POINTER(entity));
}

static void index_measure(Engine *engine, Measure measure)
{
    Ints *indexes = g_hash_table_lookup(engine->measures_of, GINT_TO_POINTER(measure.self));
    if (!indexes) {
        indexes = g_new0(Ints, 1);
        g_hash_table_insert(engine->measures_of, GINT_TO_POINTER(measure.self), indexes);
    }
    ints_add(indexes, (int)engine->measures->len);
    g_array_append_val(engine->measures, measure);
}

static char *contradiction(const Engine *engine, const Measure *new)
{
    const Ints *indexes = measures_on(engine, new->self);
    for (int i = 0; !is_claim(new) && indexes && i < indexes->count; i++) {
        const Measure *old = &g_array_index(engine->measures, Measure, indexes->items[i]);
        if (is_claim(old) || old->foe != new->foe || old->fact != new->fact || old->value == new->value ||
            old->order->bound != new->order->bound)
            continue;
        const Fact *fact = &engine->rules->facts[old->fact];
        g_autofree char *value = names_value_id(engine->rules, fact->type, fact->choice, old->value);
        return g_strdup_printf("%s is already given as %s, in '%s'", fact->id, value, old->order->text);
    }
    return NULL;
}

char *measures_add(Engine *engine, const Order *order, int a, int b)
{
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; order->claims && i < order->claims->len; i++) {
            const Claim *claim = &g_array_index(order->claims, Claim, i);
            Measure measure = {claim->of_target ? b : a, claim->of_target ? a : b, claim->fact, claim->value,
                               .order = order};
            char *fault = pass == 0 ? contradiction(engine, &measure) : NULL;
            if (fault)
                return fault;
            if (pass == 1)
                index_measure(engine, measure);
            if (pass == 1 && engine->rules->facts[claim->fact].of == OF_PAIR)
                index_measure(
                    engine, (Measure){measure.foe, measure.self, claim->fact, claim->value, .order = order});
        }
    }
    return NULL;
}

static int use_stamp(const Engine *engine, const Measure *measure)
{
    int stamp = 1;
    for (int end = 0; end < 2; end++)
        if (entity_is_unit(engine->scenario, end ? measure->foe : measure->self))
            stamp += engine->position->units[end ? measure->foe : measure->self].moves;
    return stamp;
}

static bool has_lapsed(const Engine *engine, const Measure *measure)
{
    return measure->spent || measure->order->fate == FATE_REFUSED ||
           (measure->kept && measure->kept != use_stamp(engine, measure));
}

static bool in_bound(const Engine *engine, const Measure *measure)
{
    return measure->order->bound == NO_SIDE || measure->order->bound == engine->bound;
}

static bool in_first_of_two(const Engine *engine)
{
    return engine->scenario->both_bounds && engine->bound == position_leading_side(engine->position);
}

/* A claim on an order that waits for the second bound tells of the field as it will be by then. */
static bool is_for_later(const Engine *engine, const Measure *measure)
{
    return is_claim(measure) && in_first_of_two(engine) && !engine_in_bound(engine, measure->order);
}

/* The umpire's word beats a player's; then the particular beats the general. */
static int strength_of(const Measure *measure)
{
    return 4 * !is_claim(measure) + 2 * (measure->foe != NOBODY) + (measure->order->bound != NO_SIDE);
}

/* 0 if it does not apply. */
static int weight(const Engine *engine, const Measure *measure, int foe, int fact)
{
    const Order *order = measure->order;
    if (measure->fact != fact || (measure->foe != NOBODY && measure->foe != foe) ||
        !in_bound(engine, measure) || has_lapsed(engine, measure))
        return 0;
    if (engine->rules->facts[fact].of == OF_PAIR && is_for_later(engine, measure))
        return 0;
    /* What a player said of a move that was never made is not so. */
    if (is_claim(measure) && (order->progress == FATE_FAILED || (engine->early && order != engine->in_hand)))
        return 0;
    return 1 + 2 * strength_of(measure) + (order == engine->in_hand);
}

/* A pair's fact is kept once for each of the two, side by side. */
static void note_use(Engine *engine, int index)
{
    Measure *all = (Measure *)engine->measures->data;
    for (int i = MAX(index - 1, 0); i <= index + 1 && i < (int)engine->measures->len; i++)
        if (all[i].order == all[index].order && all[i].fact == all[index].fact &&
            (i == index || engine->rules->facts[all[i].fact].of == OF_PAIR))
            all[i].used = use_stamp(engine, &all[i]);
}

int measures_get(Engine *engine, int self, int foe, int fact)
{
    const Ints *indexes = measures_on(engine, self);
    int best = -1;
    for (int i = 0, most = 0; indexes && i < indexes->count; i++) {
        int own = weight(engine, &g_array_index(engine->measures, Measure, indexes->items[i]), foe, fact);
        best = own > most ? indexes->items[i] : best;
        most = MAX(most, own);
    }
    if (best < 0)
        return VALUE_UNSET;
    const Measure *measure = &g_array_index(engine->measures, Measure, best);
    if (!engine->early || in_first_of_two(engine))
        note_use(engine, best);
    /* By the second bound it may have lapsed, so no order for that bound is refused on the strength of it. */
    engine->unsettled |= engine->early && engine->bound != position_leading_side(engine->position) &&
                         measure->order->bound == NO_SIDE && measure->order != engine->in_hand;
    if (is_claim(measure) && engine->orders->by_mail) {
        engine->unsettled = true;
        engine->claim_read = engine->claim_read < 0 ? best : engine->claim_read;
    }
    return measure->value;
}

void measures_spend(Engine *engine, int self, int foe, int fact)
{
    bool of_pair = engine->rules->facts[fact].of == OF_PAIR;
    for (int end = 0; engine->measures->len > 0 && end <= of_pair; end++) {
        const Ints *indexes = measures_on(engine, end ? foe : self);
        for (int i = 0; indexes && i < indexes->count; i++) {
            Measure *measure = &g_array_index(engine->measures, Measure, indexes->items[i]);
            measure->spent |= measure->fact == fact && in_bound(engine, measure) &&
                              (!of_pair || measure->foe == (end ? self : foe));
        }
    }
}

static bool stayed(const Engine *engine, int entity)
{
    return !entity_is_unit(engine->scenario, entity) ||
           (engine_in_play(engine, entity) && !engine->notes[entity].displaced);
}

static bool is_worth_keeping(const Engine *engine, const Measure *measure)
{
    const Fact *fact = &engine->rules->facts[measure->fact];
    const Order *order = measure->order;
    bool in_contact =
        entity_is_unit(engine->scenario, measure->self) &&
        (measure->foe == NOBODY ? position_engaged(engine->position, measure->self)
                                : position_contact(engine->position, measure->self, measure->foe) != NULL);
    if (has_lapsed(engine, measure) || !stayed(engine, measure->self) || !stayed(engine, measure->foe))
        return false;
    /* What lay between two units when it was used is not so once either has moved on. */
    if (measure->foe != NOBODY && !in_contact && measure->used && measure->used != use_stamp(engine, measure))
        return false;
    if (is_claim(measure) && (engine->orders->by_mail || order->progress == FATE_FAILED))
        return false;
    return fact->of == OF_CONTACT || fact->lasts == LASTS_CONTACT ? in_contact : fact->lasts <= LASTS_MOVE;
}

/* Stored from the weakest to the strongest, so that the stronger is what is left. */
static void remember(Engine *engine, bool whole_turn)
{
    for (int strength = 0; strength < STRENGTHS; strength++) {
        for (guint i = 0; i < engine->measures->len; i++) {
            const Measure *measure = &g_array_index(engine->measures, Measure, i);
            bool due = measure->order->bound == NO_SIDE ? whole_turn : in_bound(engine, measure);
            if (!due || strength_of(measure) != strength || !is_worth_keeping(engine, measure))
                continue;
            if (measure->foe == NOBODY)
                facts_store(engine, measure->self, NOBODY, measure->fact, measure->value);
            else
                facts_store_tie(engine->position, measure->self, measure->foe, measure->fact, measure->value);
        }
    }
}

static bool is_overruled(const Engine *engine, const Measure *claim)
{
    const Ints *indexes = measures_on(engine, claim->self);
    for (int i = 0; is_claim(claim) && i < indexes->count; i++) {
        const Measure *other = &g_array_index(engine->measures, Measure, indexes->items[i]);
        if (!is_claim(other) && weight(engine, other, claim->foe, claim->fact) > 0)
            return true;
    }
    return false;
}

/* What was given for no bound in particular tells of the first that reads it, and goes on into the next as it
 * would into another turn. A fact that never outlasts a turn stays as it was given. */
void measures_close_bound(Engine *engine)
{
    remember(engine, false);
    Measure *all = (Measure *)engine->measures->data;
    for (guint i = 0; i < engine->measures->len; i++)
        all[i].spent |= !is_for_later(engine, &all[i]) && is_overruled(engine, &all[i]);
    for (guint i = 0; i < engine->measures->len; i++) {
        Measure *measure = &all[i];
        if (!measure->used || engine->rules->facts[measure->fact].lasts > LASTS_MOVE ||
            is_for_later(engine, measure))
            continue;
        measure->spent |= !is_worth_keeping(engine, measure);
        measure->kept = use_stamp(engine, measure);
    }
}

void measures_close_turn(Engine *engine)
{
    remember(engine, true);
}

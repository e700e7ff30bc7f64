#include "battle/field/measures.h"

#include "battle/field/stored_facts.h"

enum { STRENGTHS = 8 }; /* that strength_of() gives */

/* A fact given for this turn, by the umpire or on an order. */
typedef struct {
    int self, foe, fact, value; /* foe may be NOBODY */
    const Order *order;
    bool spent; /* an effect has since changed the fact, or it has lapsed */
    int used;   /* 0, or 1 more than the moves that the two had made when play last read it */
    int kept;   /* likewise, when a bound that read it ended; it lapses if that changes */
} Measure;

struct Measures {
    Position *position;
    const Scenario *scenario;
    bool by_mail;
    GArray *all;
    GHashTable *by_entity; /* to the Ints that index `all` */
    OrderLists *within;    /* his lines that say who is near */
    bool *displaced;       /* for each unit */
};

Measures *measures_new(Position *position, bool by_mail)
{
    Measures *measures = g_new(Measures, 1);
    *measures = (Measures){position,
                           position->scenario,
                           by_mail,
                           g_array_new(FALSE, FALSE, sizeof(Measure)),
                           g_hash_table_new_full(NULL, NULL, NULL, ints_free),
                           order_lists_new(),
                           g_new0(bool, position->scenario->unit_count + 1)};
    return measures;
}

void measures_free(Measures *measures)
{
    g_array_unref(measures->all);
    g_hash_table_unref(measures->by_entity);
    g_hash_table_unref(measures->within);
    g_free(measures->displaced);
    g_free(measures);
}

static Measure *measure_at(const Measures *measures, guint index)
{
    return &g_array_index(measures->all, Measure, index);
}

static const Fact *fact_of(const Measures *measures, const Measure *measure)
{
    return &measures->scenario->rules->facts[measure->fact];
}

static bool is_claim(const Measure *measure)
{
    return measure->order->side != NO_SIDE;
}

static const Ints *measures_on(const Measures *measures, int entity)
{
    return measures->all->len ? g_hash_table_lookup(measures->by_entity, GINT_TO_POINTER(entity)) : NULL;
}

static void index_measure(Measures *measures, Measure measure)
{
    Ints *indexes = g_hash_table_lookup(measures->by_entity, GINT_TO_POINTER(measure.self));
    if (!indexes) {
        indexes = g_new0(Ints, 1);
        g_hash_table_insert(measures->by_entity, GINT_TO_POINTER(measure.self), indexes);
    }
    ints_add(indexes, (int)measures->all->len);
    g_array_append_val(measures->all, measure);
}

static Cause *contradiction(const Measures *measures, const Measure *new)
{
    const Ints *indexes = measures_on(measures, new->self);
    for (int i = 0; !is_claim(new) && indexes && i < indexes->count; i++) {
        const Measure *old = measure_at(measures, indexes->items[i]);
        if (!is_claim(old) && old->foe == new->foe && old->fact == new->fact && old->value != new->value &&
            old->order->bound == new->order->bound)
            return CAUSE(CAUSE_CONTRADICTED, .fact = old->fact, .value = old->value,
                         .text = g_strdup(old->order->text));
    }
    return NULL;
}

Cause *measures_add(Measures *measures, const Order *order, int a, int b)
{
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; order->claims && i < order->claims->len; i++) {
            const Claim *claim = &g_array_index(order->claims, Claim, i);
            Measure measure = {claim->of_target ? b : a, claim->of_target ? a : b, claim->fact, claim->value,
                               .order = order};
            Cause *fault = pass == 0 ? contradiction(measures, &measure) : NULL;
            if (fault)
                return fault;
            if (pass == 1)
                index_measure(measures, measure);
            if (pass == 1 && fact_of(measures, &measure)->of == OF_PAIR)
                index_measure(measures, (Measure){measure.foe, measure.self, claim->fact, claim->value,
                                                  .order = order});
        }
    }
    return NULL;
}

static const Order *within_line(const Measures *measures, int bound, int entity, int radius)
{
    const GPtrArray *lines = order_lists_get(measures->within, entity);
    for (guint i = 0; lines && i < lines->len; i++) {
        const Order *line = lines->pdata[i];
        if (line->steps == radius && line->bound == bound)
            return line;
    }
    return NULL;
}

Cause *measures_add_within(Measures *measures, Order *line)
{
    const Order *old = within_line(measures, line->bound, line->subject, line->steps);
    if (!old)
        order_lists_add(measures->within, line->subject, line);
    bool agrees = !old || ints_equal(&old->targets, &line->targets);
    return agrees ? NULL : CAUSE(CAUSE_ALREADY_SAID, .text = g_strdup(old->text));
}

const Ints *measures_within(const Measures *measures, int bound, int entity, int radius)
{
    const Order *line = within_line(measures, bound, entity, radius);
    line = line ? line : within_line(measures, NO_SIDE, entity, radius);
    return line ? &line->targets : NULL;
}

static int use_stamp(const Measures *measures, const Measure *measure)
{
    int stamp = 1;
    for (int end = 0; end < 2; end++)
        if (entity_is_unit(measures->scenario, end ? measure->foe : measure->self))
            stamp += measures->position->units[end ? measure->foe : measure->self].moves;
    return stamp;
}

static bool has_lapsed(const Measures *measures, const Measure *measure)
{
    return measure->spent || measure->order->fate == FATE_REFUSED ||
           (measure->kept && measure->kept != use_stamp(measures, measure));
}

static bool in_bound(const Measure *measure, int bound)
{
    return measure->order->bound == NO_SIDE || measure->order->bound == bound;
}

static bool is_first_of_two(const Measures *measures, int bound)
{
    return measures->scenario->both_bounds && bound == position_leading_side(measures->position);
}

/* A claim on an order that waits for the second bound tells of the field as it will be by then. */
static bool is_for_later(const Measures *measures, const Measure *measure, int bound)
{
    return is_claim(measure) && is_first_of_two(measures, bound) &&
           !order_acts_in(measure->order, measures->scenario->rules, bound);
}

/* The umpire's word beats a player's; then the particular beats the general. */
static int strength_of(const Measure *measure)
{
    return 4 * !is_claim(measure) + 2 * (measure->foe != NOBODY) + (measure->order->bound != NO_SIDE);
}

/* 0 if it does not apply. */
static int weight(const Measures *measures, const Occasion *occasion, const Measure *measure, int foe,
                  int fact)
{
    const Order *order = measure->order;
    if (measure->fact != fact || (measure->foe != NOBODY && measure->foe != foe) ||
        !in_bound(measure, occasion->bound) || has_lapsed(measures, measure))
        return 0;
    if (fact_of(measures, measure)->of == OF_PAIR && is_for_later(measures, measure, occasion->bound))
        return 0;
    /* What a player said of a move that was never made is not so. */
    if (is_claim(measure) &&
        (order->progress == FATE_FAILED || (occasion->prechecking && order != occasion->order)))
        return 0;
    return 1 + 2 * strength_of(measure) + (order == occasion->order);
}

/* A pair's fact is kept once for each of the two, side by side. */
static void note_use(Measures *measures, int index)
{
    Measure *all = measure_at(measures, 0);
    for (int i = MAX(index - 1, 0); i <= index + 1 && i < (int)measures->all->len; i++)
        if (all[i].order == all[index].order && all[i].fact == all[index].fact &&
            (i == index || fact_of(measures, &all[i])->of == OF_PAIR))
            all[i].used = use_stamp(measures, &all[i]);
}

Measured measures_get(Measures *measures, const Occasion *occasion, int self, int foe, int fact)
{
    const Ints *indexes = measures_on(measures, self);
    int best = -1;
    for (int i = 0, most = 0; indexes && i < indexes->count; i++) {
        int own = weight(measures, occasion, measure_at(measures, indexes->items[i]), foe, fact);
        best = own > most ? indexes->items[i] : best;
        most = MAX(most, own);
    }
    if (best < 0)
        return (Measured){VALUE_UNSET, false, NO_CLAIM};
    const Measure *measure = measure_at(measures, best);
    if (!occasion->prechecking || is_first_of_two(measures, occasion->bound))
        note_use(measures, best);
    /* By the second bound it may have lapsed, so no order for that bound is refused on the strength of it. */
    bool may_lapse = occasion->prechecking && occasion->bound != position_leading_side(measures->position) &&
                     measure->order->bound == NO_SIDE && measure->order != occasion->order;
    bool unconfirmed = is_claim(measure) && measures->by_mail;
    return (Measured){measure->value, may_lapse || unconfirmed, unconfirmed ? best : NO_CLAIM};
}

void measures_claims_beside(const Measures *measures, int claim, Ints *triples)
{
    const Order *order = measure_at(measures, claim)->order;
    while (claim > 0 && measure_at(measures, claim - 1)->order == order)
        claim--;
    for (guint i = claim; i < measures->all->len && measure_at(measures, i)->order == order; i++) {
        ints_add_pair(triples, measure_at(measures, i)->self, measure_at(measures, i)->foe);
        ints_add(triples, measure_at(measures, i)->fact);
    }
}

void measures_spend(Measures *measures, int bound, int self, int foe, int fact)
{
    bool of_pair = measures->scenario->rules->facts[fact].of == OF_PAIR;
    for (int end = 0; end <= of_pair; end++) {
        const Ints *indexes = measures_on(measures, end ? foe : self);
        for (int i = 0; indexes && i < indexes->count; i++) {
            Measure *measure = measure_at(measures, indexes->items[i]);
            measure->spent |= measure->fact == fact && in_bound(measure, bound) &&
                              (!of_pair || measure->foe == (end ? self : foe));
        }
    }
}

void measures_note_displaced(Measures *measures, int unit)
{
    measures->displaced[unit] = true;
}

static bool stayed(const Measures *measures, int entity)
{
    return !entity_is_unit(measures->scenario, entity) ||
           (position_in_play(measures->position, entity) && !measures->displaced[entity]);
}

static bool is_worth_keeping(const Measures *measures, const Measure *measure)
{
    const Fact *fact = fact_of(measures, measure);
    bool in_contact =
        entity_is_unit(measures->scenario, measure->self) &&
        (measure->foe == NOBODY ? position_engaged(measures->position, measure->self)
                                : position_contact(measures->position, measure->self, measure->foe) != NULL);
    if (has_lapsed(measures, measure) || !stayed(measures, measure->self) || !stayed(measures, measure->foe))
        return false;
    /* What lay between two units when it was used is not so once either has moved on. */
    if (measure->foe != NOBODY && !in_contact && measure->used &&
        measure->used != use_stamp(measures, measure))
        return false;
    if (is_claim(measure) && (measures->by_mail || measure->order->progress == FATE_FAILED))
        return false;
    return fact->of == OF_CONTACT || fact->lasts == LASTS_CONTACT ? in_contact : fact->lasts <= LASTS_MOVE;
}

/* Stored from the weakest to the strongest, so that the stronger is what is left. */
static void remember(Measures *measures, int bound, bool whole_turn)
{
    for (int strength = 0; strength < STRENGTHS; strength++) {
        for (guint i = 0; i < measures->all->len; i++) {
            const Measure *measure = measure_at(measures, i);
            bool due = measure->order->bound == NO_SIDE ? whole_turn : in_bound(measure, bound);
            if (due && strength_of(measure) == strength && is_worth_keeping(measures, measure))
                (measure->foe == NOBODY ? stored_set : stored_set_against)(
                    measures->position, measure->self, measure->foe, measure->fact, measure->value);
        }
    }
}

static bool is_overruled(const Measures *measures, const Measure *claim, int bound)
{
    const Ints *indexes = measures_on(measures, claim->self);
    for (int i = 0; is_claim(claim) && i < indexes->count; i++) {
        const Measure *other = measure_at(measures, indexes->items[i]);
        if (!is_claim(other) && weight(measures, &(Occasion){.bound = bound}, other, claim->foe, claim->fact))
            return true;
    }
    return false;
}

/* What was given for no bound in particular tells of the first that reads it, and goes on into the next as it
 * would into another turn. A fact that never outlasts a turn stays as it was given. */
void measures_close_bound(Measures *measures, int bound)
{
    remember(measures, bound, false);
    for (guint i = 0; i < measures->all->len; i++) {
        Measure *measure = measure_at(measures, i);
        measure->spent |= !is_for_later(measures, measure, bound) && is_overruled(measures, measure, bound);
    }
    for (guint i = 0; i < measures->all->len; i++) {
        Measure *measure = measure_at(measures, i);
        if (!measure->used || fact_of(measures, measure)->lasts > LASTS_MOVE ||
            is_for_later(measures, measure, bound))
            continue;
        measure->spent |= !is_worth_keeping(measures, measure);
        measure->kept = use_stamp(measures, measure);
    }
}

void measures_close_turn(Measures *measures, int bound)
{
    remember(measures, bound, true);
}

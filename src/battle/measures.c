/* What the umpire and the players have said for this turn. It lies over the position until the turn is done,
 * since a range is given for after the moves and must outlast them. */
#include "battle/engine.h"

#include "rules/names.h"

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

/* The umpire's word beats a player's; then the particular beats the general. 0 if it does not apply. */
static int weight(const Engine *engine, const Measure *measure, int foe, int fact)
{
    const Order *order = measure->order;
    if (measure->fact != fact || measure->spent || (measure->foe != NOBODY && measure->foe != foe) ||
        (order->bound != NO_SIDE && order->bound != engine->bound) || order->fate == FATE_REFUSED)
        return 0;
    /* What a player said of a move that was never made is not so. */
    if (is_claim(measure) && (order->progress == FATE_FAILED || (engine->early && order != engine->in_hand)))
        return 0;
    return 1 + 8 * !is_claim(measure) + 4 * (measure->foe != NOBODY) + 2 * (order->bound != NO_SIDE) +
           (order == engine->in_hand);
}

static int use_stamp(const Engine *engine, const Measure *measure)
{
    int stamp = 1;
    for (int end = 0; end < 2; end++)
        if (entity_is_unit(engine->scenario, end ? measure->foe : measure->self))
            stamp += engine->position->units[end ? measure->foe : measure->self].moves;
    return stamp;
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
    if (!engine->early)
        note_use(engine, best);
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
            measure->spent |= measure->fact == fact && (!of_pair || measure->foe == (end ? self : foe));
        }
    }
}

static bool stayed(const Engine *engine, int entity)
{
    return !entity_is_unit(engine->scenario, entity) ||
           (engine_in_play(engine, entity) && !engine->notes[entity].displaced);
}

static bool is_worth_keeping(Engine *engine, const Measure *measure)
{
    const Fact *fact = &engine->rules->facts[measure->fact];
    const Order *order = measure->order;
    bool in_contact =
        entity_is_unit(engine->scenario, measure->self) &&
        (measure->foe == NOBODY ? position_engaged(engine->position, measure->self)
                                : position_contact(engine->position, measure->self, measure->foe) != NULL);
    if (measure->spent || order->fate == FATE_REFUSED || !stayed(engine, measure->self) ||
        !stayed(engine, measure->foe))
        return false;
    /* What lay between two units when it was used is not so once either has moved on. */
    if (measure->foe != NOBODY && !in_contact && measure->used && measure->used != use_stamp(engine, measure))
        return false;
    if (is_claim(measure) && (engine->orders->by_mail || order->progress == FATE_FAILED))
        return false;
    return fact->of == OF_CONTACT || fact->lasts == LASTS_CONTACT ? in_contact : fact->lasts <= LASTS_MOVE;
}

void measures_remember(Engine *engine, int bound)
{
    /* Stored from the weakest to the strongest, so that the stronger is what is left. */
    for (int strength = 0; strength < 4; strength++) {
        for (guint i = 0; i < engine->measures->len; i++) {
            Measure measure = g_array_index(engine->measures, Measure, i);
            if (measure.order->bound != bound ||
                strength != 2 * !is_claim(&measure) + (measure.foe != NOBODY) ||
                !is_worth_keeping(engine, &measure))
                continue;
            if (measure.foe == NOBODY)
                facts_store(engine, measure.self, NOBODY, measure.fact, measure.value);
            else
                engine_store_tie(engine->position, measure.self, measure.foe, measure.fact, measure.value);
        }
    }
}

void answers_add(Engine *engine, Order *order)
{
    GPtrArray *answers = g_hash_table_lookup(engine->answers_of, GINT_TO_POINTER(order->subject));
    if (!answers) {
        answers = g_ptr_array_new();
        g_hash_table_insert(engine->answers_of, GINT_TO_POINTER(order->subject), answers);
    }
    g_ptr_array_add(answers, order);
}

Order *answers_find(Engine *engine, OrderKind kind, int subject, int procedure)
{
    const GPtrArray *answers = g_hash_table_lookup(engine->answers_of, GINT_TO_POINTER(subject));
    for (guint i = 0; answers && i < answers->len; i++) {
        Order *answer = answers->pdata[i];
        if (answer->kind == kind && answer->procedure == procedure &&
            (answer->bound == NO_SIDE || answer->bound == engine->bound) &&
            (kind != ORDER_DICE || answer->fate == FATE_WAITING))
            return answer;
    }
    return NULL;
}

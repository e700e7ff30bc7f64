/* What each unit can do: every verb is rehearsed for it, with each target that is worth trying. */
#include "battle/advice/rehearsal_private.h"

#include "base/array.h"
#include "battle/field/query.h"
#include "battle/words/verb_sense.h"

/* For one unit and verb. They keep the work in step with the number of units. */
enum { MOST_LISTED = 8, MOST_WITH_CHANCES = 3, MOST_IN_VAIN = 3, MOST_IN_FULL = 16 };

/* One who has many units is told only the nearest targets, and chances only for this turn. */
enum { MOST_LISTED_OF_MANY = 2 };

/* Less than the least difference that an effect makes, and more than rounding does. */
static const double NO_ADVANTAGE = 1e-7;

typedef struct {
    Rehearser *rehearser;
    Ints *measured; /* on a table: for each unit, those that it touches or that something is known against */
    Ints stand_ins; /* on a table: a few enemies, to stand for any */
    GArray *prospects;
    bool has_many, in_full;
} Scout;

void prospect_clear(Prospect *prospect)
{
    mpq_clear(prospect->chance);
    odds_free(prospect->odds);
}

void prospect_weigh(const Prospect *prospect, mpz_t wins, mpz_t loses)
{
    const Odds *odds = prospect->odds;
    for (const Outcome *outcome = odds->outcomes; outcome < odds->outcomes + odds->outcome_count; outcome++) {
        double advantage = outcome->refusal ? 0 : odds_advantage(odds, outcome) * (prospect->party ? -1 : 1);
        if (advantage > NO_ADVANTAGE)
            mpz_add(wins, wins, outcome->weight);
        if (advantage < -NO_ADVANTAGE)
            mpz_add(loses, loses, outcome->weight);
    }
}

static void keep(const Scout *scout, Rehearsal *rehearsal)
{
    g_array_append_val(scout->prospects, rehearsal->prospect);
    mpq_init(rehearsal->prospect.chance);
    rehearsal->prospect.odds = NULL;
}

static bool is_lawful_with(const Scout *scout, const Script *script, int *number, int value)
{
    *number = value;
    g_auto(Rehearsal) rehearsal = rehearse(scout->rehearser, script);
    return rehearsal.known && rehearsal.lawful;
}

/* Sets `*number`, which the script reads, to the greatest value of a fact with which the order is lawful. A
 * least value is looked for too, since a weapon may have one. False if none is found. */
static bool find_greatest(const Scout *scout, const Script *script, int *number, const Fact *fact)
{
    gint64 low = MAX(fact->min, 0), high = fact->max;
    while (low <= high && !is_lawful_with(scout, script, number, (int)low))
        low = 2 * low + 1;
    if (low > high)
        return false;
    for (gint64 middle = high; low < high; middle = (low + high + 1) / 2) {
        if (is_lawful_with(scout, script, number, (int)middle))
            low = middle;
        else
            high = middle - 1;
    }
    *number = (int)low;
    return true;
}

/* With no default, an order must give it. */
static bool is_needed_number(const Fact *fact)
{
    return fact->type == TYPE_NUMBER && !fact->fallback;
}

/* The board's `limit` may cap a move on the ground where the unit stands, whatever its allowance. */
static int capped(const Scout *scout, int unit, int amount)
{
    Battlefield *field = stage_field(scout->rehearser->stage);
    if (!scenario_is_mapped(field->scenario))
        return amount;
    g_auto(Query) query = query_begin(field, NULL);
    const Expr *limit = field->rules->board->limit;
    int here = field->ground->whereabouts(field->position, unit);
    int most = query_value(&query, limit, unit, here, amount, amount);
    bool is_cap = most != VALUE_NONE && most == query_value(&query, limit, unit, here, VALUE_MAX, VALUE_MAX);
    return is_cap ? MIN(most, amount) : amount;
}

static void add_move(const Scout *scout, Order *order)
{
    const Ruleset *rules = scout->rehearser->rules;
    Script script = {order, AS_FAR_AS_LAWFUL, .length = VALUE_UNSET};
    int fact = verb_first_fact(rules, order_verb(order, rules), is_needed_number);
    if (fact >= 0) {
        ints_add_pair(&order->presets, fact, 0);
        if (!find_greatest(scout, &script, &order->presets.items[1], &rules->facts[fact]))
            return;
    }
    script.depth = AS_FAR_AS_THE_FIGHT;
    script.any_way = true;
    g_auto(Rehearsal) rehearsal = rehearse(scout->rehearser, &script);
    if (!rehearsal_may_succeed(&rehearsal))
        return;
    Span *amount = &rehearsal.prospect.amount;
    *amount = (Span){capped(scout, order->units.items[0], amount->low),
                     capped(scout, order->units.items[0], amount->high)};
    keep(scout, &rehearsal);
}

/* On a table: how far off a target may be, by the verb's requirements or else by how far it moves the unit.
 */
static bool add_reach(const Scout *scout, const Order *order, int distance)
{
    Script script = {order, .depth = AS_FAR_AS_LAWFUL};
    const Fact *fact = &scout->rehearser->rules->facts[distance];
    if (!find_greatest(scout, &script, &script.length, fact))
        return false;
    bool limited = script.length < fact->max;
    script.depth = limited ? AS_FAR_AS_LAWFUL : AS_FAR_AS_THE_FIGHT;
    g_auto(Rehearsal) rehearsal = rehearse(scout->rehearser, &script);
    Prospect *prospect = &rehearsal.prospect;
    if (!rehearsal.known || (!limited && prospect->effect < 0))
        return false;
    mpq_set_ui(prospect->chance, 1, 1);
    prospect->target = NOBODY;
    prospect->procedure = -1;
    prospect->within = limited ? script.length : -1;
    prospect->within_fact = distance;
    keep(scout, &rehearsal);
    return true;
}

/* Where the rules ask for no distance, any target will do. Otherwise only those that have been measured can
 * be judged. */
static void survey_targets(const Scout *scout, Order *order, Ints *targets)
{
    const Scenario *scenario = scout->rehearser->scenario;
    bool of_places = order_verb(order, scenario->rules)->target == TARGET_PLACE;
    *targets = ints_copy(&scout->measured[order->units.items[0]]);
    for (int i = 0; i < (of_places ? MIN(scenario->place_count, MOST_LISTED) : scout->stand_ins.count); i++) {
        order->targets.items[0] = of_places ? entity_of_place(scenario, i) : scout->stand_ins.items[i];
        g_auto(Rehearsal) blind =
            rehearse(scout->rehearser, &(Script){order, AS_FAR_AS_THE_FIGHT, .length = VALUE_UNSET});
        if (rehearsal_may_succeed(&blind))
            ints_add_once(targets, order->targets.items[0]);
        else if (!blind.known && blind.unmeasured >= 0 && add_reach(scout, order, blind.unmeasured))
            return;
    }
}

static void add_targets(const Scout *scout, Order *order)
{
    Rehearser *rehearser = scout->rehearser;
    const Verb *verb = order_verb(order, rehearser->rules);
    int unit = order->units.items[0];
    g_auto(Ints) targets = {0};
    ints_add(&order->targets, NOBODY);
    if (!rehearser_targets(stage_field(rehearser->stage), verb, unit, &targets))
        survey_targets(scout, order, &targets);
    int most_listed = scout->in_full ? MOST_IN_FULL : MOST_LISTED;
    int with_chances = scout->in_full ? MOST_IN_FULL : MOST_WITH_CHANCES;
    int most_in_vain = scout->in_full ? MOST_LISTED : MOST_IN_VAIN;
    if (scout->has_many) {
        most_listed = MOST_LISTED_OF_MANY;
        with_chances = !rehearser_must_wait(rehearser, order);
        most_in_vain = MOST_IN_VAIN;
    }
    for (int i = 0, listed = 0, in_vain = 0;
         i < targets.count && listed < most_listed && in_vain < most_in_vain; i++) {
        bool is_unit = entity_is_unit(rehearser->scenario, targets.items[i]);
        if (verb->target == (is_unit ? TARGET_PLACE : TARGET_ENEMY))
            continue;
        order->targets.items[0] = targets.items[i];
        Script script = {order, listed < with_chances ? WITH_CHANCES : AS_FAR_AS_THE_FIGHT,
                         .length = VALUE_UNSET};
        g_auto(Rehearsal) rehearsal = rehearse(rehearser, &script);
        bool possible = rehearsal_may_succeed(&rehearsal);
        listed += possible;
        in_vain += !possible && rehearsal.lawful && scenario_is_mapped(rehearser->scenario);
        if (possible)
            keep(scout, &rehearsal);
    }
}

static void add_verbs(const Scout *scout, int unit, bool aimed)
{
    const Rehearser *rehearser = scout->rehearser;
    for (int index = 0; index < rehearser->rules->verb_count; index++) {
        const Verb *verb = &rehearser->rules->verbs[index];
        if (verb->phase < 0 || verb->actor != ACTOR_UNIT ||
            form_has_word(verb->forms, WORD_TARGET) != aimed || (aimed && verb->target == TARGET_FRIEND))
            continue;
        Order *order = order_new(ORDER_VERB, rehearser->scenario->units[unit].side);
        order->verb = index;
        ints_add(&order->units, unit);
        (aimed ? add_targets : add_move)(scout, order);
        order_free(order);
    }
}

static void note_measured(Scout *scout, int unit, int other)
{
    const Position *view = scout->rehearser->view;
    if (!position_in_play(view, other) ||
        entity_side(view->scenario, other) == view->scenario->units[unit].side)
        return;
    ints_add_once(&scout->measured[unit], other);
    if (entity_is_unit(view->scenario, other))
        ints_add_once(&scout->measured[other], unit);
}

static void survey_table(Scout *scout, int side)
{
    const Position *view = scout->rehearser->view;
    for (int index = 0; index < view->scenario->unit_count; index++) {
        const Unit *unit = &view->units[index];
        if (unit->state != UNIT_IN_PLAY)
            continue;
        for (guint i = 0; unit->contacts && i < unit->contacts->len; i++)
            note_measured(scout, index, g_array_index(unit->contacts, Contact, i).other);
        for (guint i = 0; unit->pair_facts && i < unit->pair_facts->len; i++)
            if (position_pair_fact_holds(view, &g_array_index(unit->pair_facts, PairFact, i)))
                note_measured(scout, index, g_array_index(unit->pair_facts, PairFact, i).other);
        if (view->scenario->units[index].side != side && !position_engaged(view, index) &&
            scout->stand_ins.count < MOST_LISTED)
            ints_add(&scout->stand_ins, index);
    }
}

static void prospects_free(gpointer prospects)
{
    if (prospects)
        g_array_unref(prospects);
}

static GPtrArray *find_prospects(const Position *view, int player, bool in_full)
{
    const Scenario *scenario = view->scenario;
    GPtrArray *all = g_ptr_array_new_with_free_func(prospects_free);
    g_ptr_array_set_size(all, scenario->unit_count);
    g_autoptr(Rehearser) rehearser = rehearser_new(view);
    Scout scout = {rehearser, .measured = g_new0(Ints, scenario->unit_count + 1), .in_full = in_full};
    scout.has_many = player_has_many(scenario, player);
    if (!scenario_is_mapped(scenario))
        survey_table(&scout, scenario->players[player].side);
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        if (scenario_player_of(scenario, unit) != player || !position_in_play(view, unit))
            continue;
        all->pdata[unit] = scout.prospects = array_new(sizeof(Prospect), (GDestroyNotify)prospect_clear);
        add_verbs(&scout, unit, false);
        add_verbs(&scout, unit, true);
    }
    for (int unit = 0; unit < scenario->unit_count; unit++)
        ints_clear(&scout.measured[unit]);
    g_free(scout.measured);
    ints_clear(&scout.stand_ins);
    return all;
}

GPtrArray *advice_prospects(const Position *view, int player)
{
    return find_prospects(view, player, false);
}

GPtrArray *advice_prospects_in_full(const Position *view, int player)
{
    return find_prospects(view, player, true);
}

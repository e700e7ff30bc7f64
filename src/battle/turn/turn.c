/* A turn from start to finish: its bounds, their phases, and each phase's steps. This alone knows all the
 * parts, and hands each what it needs of the others. */
#include "battle/turn/turn.h"

#include "base/array.h"
#include "battle/effects/reshape.h"
#include "battle/field/acting.h"
#include "battle/turn/admit_private.h"
#include "battle/turn/carry_private.h"
#include "battle/turn/each_private.h"
#include "battle/turn/execute_private.h"
#include "battle/turn/lawful_private.h"
#include "battle/turn/objectives_private.h"
#include "battle/turn/plans_private.h"
#include "battle/turn/umpire_private.h"

struct Engine {
    Scenario *scenario;
    Run **runs;          /* see Engager */
    Battlefield *viewed; /* by engine_look_at; may be NULL */
    Query viewing;
};

Engine *engine_new(Scenario *scenario)
{
    Engine *engine = g_new0(Engine, 1);
    engine->scenario = scenario_ref(scenario);
    engine->runs = g_new0(Run *, scenario->rules->procedure_count + 1);
    return engine;
}

void engine_free(Engine *engine)
{
    if (!engine)
        return;
    for (int i = 0; i < engine->scenario->rules->procedure_count; i++) {
        Program *program = engine->runs[i] ? (Program *)engine->runs[i]->program : NULL;
        run_free(engine->runs[i]);
        program_free(program);
    }
    g_free(engine->runs);
    query_clear(&engine->viewing);
    field_free(engine->viewed);
    scenario_unref(engine->scenario);
    g_free(engine);
}

World *engine_look_at(Engine *engine, const Position *position)
{
    query_clear(&engine->viewing);
    field_free(engine->viewed);
    engine->viewed = field_new((Position *)position, NULL, false);
    engine->viewing = query_begin(engine->viewed, NULL);
    return &engine->viewing.world;
}

int engine_fact(Engine *engine, int entity, int fact)
{
    return query_fact(&engine->viewing, entity, fact);
}

const char *engine_look(Engine *engine, int entity)
{
    return query_look(&engine->viewing, entity);
}

bool turn_lawful(Engine *engine, Order *order, int unit, int target)
{
    int before = order->target;
    order->target = target;
    bool lawful = lawful_at_a_glance(engine->viewed, order, unit, target);
    order->target = before;
    return lawful;
}

void turn_check(const Position *position, Orders *orders)
{
    g_autoptr(Battlefield) field = field_new((Position *)position, NULL, orders->by_mail);
    g_autoptr(GHashTable) lines = order_lists_new();
    umpire_admit(field, lines, orders, NULL);
    admit_orders(field, orders, false);
}

typedef struct {
    Battlefield *field;
    Orders *orders;
    Turn *turn;
    Engager engager;
    Actions actions;
    Dealer dealer;
} TurnInPlay;

static void ask_for_card(void *play, Query *query, const EvalError *error, int self, const char *title)
{
    questions_raise(((TurnInPlay *)play)->engager.questions, query, error,
                    &(Engagement){self, NOBODY, -1, .title = title});
}

static bool let_card_take_effect(void *data, const CardEffect *effect)
{
    TurnInPlay *play = data;
    const Card *card = effect->card;
    g_autoptr(Cause) reason = NULL;
    engage(
        &play->engager,
        &(Engagement){effect->a, effect->b, card->procedure, card->then, effect->name, .mark = &card->mark},
        &reason);
    actions_flush(&play->actions);
    return !turn_paused(play->turn);
}

static void run_step(TurnInPlay *play, const Each *step)
{
    const Journal *journal = play->engager.journal;
    guint first_event = play->actions.events_made = journal_length(journal);
    play->field->clock.step = step;
    play->field->clock.step_number++;
    if (step->kind == EACH_ORDERS)
        execute_orders(&play->engager, &play->actions, step, play->turn->unordered);
    else if (step->kind == EACH_DRAW)
        cards_draw_step(&play->dealer, step);
    else
        each_run(&play->engager, &play->actions, step);
    /* A player who is to choose is shown all that has led up to it. */
    if (turn_paused(play->turn) && step->simultaneous && !turn_awaits_player(play->turn))
        g_ptr_array_set_size(play->turn->events, (gint)play->actions.events_made);
    fog_close_step(play->engager.fog, journal, first_event);
}

static void close_bound(TurnInPlay *play, bool last)
{
    Battlefield *field = play->field;
    Position *position = field->position;
    field->clock.phase = -1;
    objectives_close_bound(position, play->engager.journal);
    victory_judge(field, play->engager.questions, play->engager.journal, last);
    if (turn_paused(play->turn))
        return;
    if (last || position->over) {
        measures_close_turn(field->measures, field->clock.bound);
    } else {
        measures_close_bound(field->measures, field->clock.bound);
        umpire_lines_close_bound(play->engager.lines, play->orders);
    }
    acting_close_bound(field);
    position_expire(position, LASTS_BOUND);
    for (int unit = 0; unit < field->scenario->unit_count; unit++)
        if (!position_engaged(position, unit))
            position_forget(position, unit, LASTS_CONTACT);
}

static void run_phases(TurnInPlay *play, int first, int end)
{
    const Phase *phases = play->field->rules->sequence.phases;
    for (int phase = first; phase < end && !turn_paused(play->turn); phase++) {
        play->field->clock.phase = phase;
        for (int i = 0; i < phases[phase].step_count && !turn_paused(play->turn); i++)
            run_step(play, &phases[phase].steps[i]);
        if (!turn_paused(play->turn))
            position_expire(play->field->position, LASTS_PHASE);
    }
}

static void run_activations(TurnInPlay *play, int first, int end)
{
    g_autoptr(Activations) activations = activations_new(&play->dealer, first, end);
    for (bool more = true, acts = false; more && !turn_paused(play->turn);) {
        guint first_event = journal_length(play->engager.journal);
        play->field->clock.step_number++;
        more = activations_next(activations, &acts);
        fog_close_step(play->engager.fog, play->engager.journal, first_event);
        if (acts)
            run_phases(play, first, end);
    }
}

static void run_bound(TurnInPlay *play, bool last)
{
    const Sequence *sequence = &play->field->rules->sequence;
    if (sequence->phase_count > 0) {
        play->field->clock.phase = 0;
        plans_open_bound(&play->engager);
    }
    for (int first = 0, end = 1; first < sequence->phase_count && !turn_paused(play->turn); first = end++) {
        while (end < sequence->phase_count && sequence->phases[end].joins)
            end++;
        (sequence->phases[first].by >= BY_TOKEN ? run_activations : run_phases)(play, first, end);
    }
    if (turn_paused(play->turn))
        return;
    cards_close_bound(play->field);
    if (last)
        plans_close_turn(&play->engager);
    if (!turn_paused(play->turn))
        close_bound(play, last);
}

static void start_second_bound(Battlefield *field)
{
    clock_start_second_bound(&field->clock);
    for (guint i = 0; i < field->book->queue->len; i++) {
        Order *order = field->book->queue->pdata[i];
        if (order_verb(order, field->rules)->either_bound && !order->plan.held) {
            order->progress = FATE_WAITING;
            order->target = order_first_target(order);
        }
    }
}

/* Reinforcements come on at the end of the turn before theirs, so that they are on its order form. */
static void bring_on_reinforcements(Movement *movement)
{
    Position *position = movement->field->position;
    g_auto(Ints) arrived = {0};
    for (int index = 0; index < position->scenario->unit_count; index++) {
        Unit *unit = &position->units[index];
        if (unit->state != UNIT_WAITING || unit->arrives > position->turn + 1)
            continue;
        if (movement->field->ground->bring_on(movement, index))
            ints_add(&arrived, index);
        else
            unit->arrives = position->turn + 2;
    }
    if (arrived.count > 0)
        fog_settle(movement->fog);
    for (int i = 0; i < arrived.count; i++)
        event_note_place(journal_add(movement->journal, EVENT_ARRIVED, arrived.items[i], NOBODY),
                         &position->units[arrived.items[i]]);
}

static void run_turn(TurnInPlay *play)
{
    Battlefield *field = play->field;
    Position *position = field->position;
    fog_note_sightings(play->engager.fog);
    umpire_admit(field, play->engager.lines, play->orders, &play->actions);
    cards_deal(&play->dealer);
    admit_orders(field, play->orders, true);
    /* One that gave itself away last turn fades from sight now, and not when some unseen unit next moves. */
    field->sight_stale = true;
    int bounds = field->scenario->both_bounds ? SIDE_COUNT : 1;
    for (int bound = 1; bound <= bounds && !position->over && !turn_paused(play->turn); bound++) {
        if (bound > 1)
            start_second_bound(field);
        run_bound(play, bound == bounds);
    }
    if (turn_paused(play->turn))
        return;
    position_expire(position, LASTS_TURN);
    for (int unit = 0; field->ground->reshape && unit < field->scenario->unit_count; unit++)
        reshape_one(&play->actions.movement, unit);
    if (!position->over)
        bring_on_reinforcements(&play->actions.movement);
    umpire_deliver(position, play->engager.lines, play->orders, play->engager.journal);
    carry_orders(field, play->orders);
    choices_close_turn(play->engager.questions->choices);
    position->turn++;
}

static void end_unplayed(TurnInPlay *play, const Ending *ending)
{
    Position *position = play->field->position;
    umpire_admit(play->field, play->engager.lines, play->orders, &play->actions);
    for (guint i = 0; i < play->orders->all->len; i++)
        order_settle(play->orders->all->pdata[i], FATE_DONE, NULL);
    victory_declare(position, play->engager.journal, ending);
    umpire_deliver(position, play->engager.lines, play->orders, play->engager.journal);
    position->turn++;
}

static void question_clear(gpointer question)
{
    g_free(((Question *)question)->reason);
    decision_clear(&((Question *)question)->decision);
    g_clear_pointer(&((Question *)question)->working, g_array_unref);
}

Turn *turn_play(Engine *engine, Position *position, Orders *orders, const TurnOptions *options)
{
    Turn *turn = g_new0(Turn, 1);
    turn->events = events_new();
    turn->questions = array_new(sizeof(Question), question_clear);
    turn->assumed = g_array_new(FALSE, FALSE, sizeof(Question));
    turn->unordered = g_ptr_array_new_with_free_func((GDestroyNotify)order_free);

    g_autoptr(DiceKey) key = dice_key_new(options->seed);
    g_autoptr(Battlefield) field = field_new(position, key, orders->by_mail);
    field->rows_used = options->rows_used;
    g_autoptr(Fog) fog = fog_new(field);
    g_autoptr(GHashTable) lines = order_lists_new();
    Journal journal = {options->unrecorded ? NULL : turn->events, &field->clock};
    g_autoptr(Choices) choices = choices_new(field, orders, !options->unasked);
    Questions questions = {field, turn->questions, turn->assumed, choices};
    g_auto(Pending) pending = pending_new();
    g_autoptr(Aftermath) aftermath = aftermath_new(field);
    TurnInPlay play = {
        field,
        orders,
        turn,
        {field, fog, &journal, &questions, lines, &pending, engine->runs, &play.dealer, aftermath},
        {movement_begin(field, fog, &journal, &pending), .questions = &questions},
        {field, &journal, ask_for_card, let_card_take_effect, &play}};
    if (options->ending)
        end_unplayed(&play, options->ending);
    else
        run_turn(&play);
    turn->bound = field->clock.bound;
    turn->phase = field->clock.phase;
    turn->endless = play.actions.endless;
    movement_clear(&play.actions.movement);
    return turn;
}

bool turn_stands(const Turn *turn, Diag *diag)
{
    if (turn->endless)
        diag_error(diag, turn->endless->mark.site,
                   "the turn is refused: effects set each other off more than %d times over. Change the "
                   "'blocked' or 'off' of the effect '%s', so that the chain ends",
                   MOST_WAVES, turn->endless->id);
    return !turn->endless;
}

void turn_free(Turn *turn)
{
    if (!turn)
        return;
    g_ptr_array_unref(turn->events);
    g_array_unref(turn->questions);
    g_array_unref(turn->assumed);
    g_ptr_array_unref(turn->unordered);
    g_free(turn);
}

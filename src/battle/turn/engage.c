#include "battle/turn/engage_private.h"

#include "battle/turn/retell_private.h"
#include "eval/effects.h"

/* How an engagement is going. */
typedef struct {
    const Engager *engager;
    Query *query;
    Rerun rerun;
    Working *working; /* NULL if nothing is being recorded */
    guint start;      /* of its results among those pending */
    bool rolled, fought;
    bool asks; /* it has stopped to ask a player */
} Course;

/* A side's own units are a command too, so the umpire may name either. */
static Order *hand_dice(const Engager *engager, const Engagement *engagement)
{
    const Scenario *scenario = engager->field->scenario;
    int bound = engager->field->clock.bound, procedure = engagement->procedure;
    Order *dice = umpire_lines_find(engager->lines, bound, ORDER_DICE, engagement->a, procedure);
    if (!dice && entity_kind(scenario, engagement->a, NULL) == KIND_COMMAND)
        dice = umpire_lines_find(engager->lines, bound, ORDER_DICE,
                                 entity_of_side(scenario, entity_side(scenario, engagement->a)), procedure);
    Order *misnamed = engagement->b == NOBODY
                          ? NULL
                          : umpire_lines_find(engager->lines, bound, ORDER_DICE, engagement->b, procedure);
    if (misnamed)
        misnamed->object = engagement->a;
    return dice;
}

static Verdict run_procedure(Course *course, Cause **reason)
{
    const Engager *engager = course->engager;
    const Engagement *engagement = course->rerun.engagement;
    if (!engager->runs[engagement->procedure])
        engager->runs[engagement->procedure] =
            run_new(program_new(engager->field->rules, engagement->procedure));
    Run *run = course->rerun.run = engager->runs[engagement->procedure];
    Order *dice = hand_dice(engager, engagement);
    run_start(run, &course->query->world, engagement->a, engagement->b, course->working);
    if (engager->field->rules->choice_count > 0)
        course->rerun.decisions = g_array_new(FALSE, FALSE, sizeof(Decision));
    Asker asker = questions_asker(engager->questions, engagement, course->rerun.decisions);
    run->decider = &asker.decider;
    RunStatus status = run_advance(run);
    while (status == RUN_ROLLING && run->roll.count == 0) {
        run_give_faces(run, NULL, NULL);
        status = run_advance(run);
    }
    course->rolled = status == RUN_ROLLING;
    if (course->rolled) {
        course->rerun.dice = dice;
        status = rerun_roll(&course->rerun, &engager->field->clock);
    }
    run->decider = NULL;
    /* No player is asked on the strength of what the umpire has yet to confirm. */
    if (questions_for_player(engager->questions->asked) && query_awaits_umpire(course->query))
        g_array_set_size(engager->questions->asked, 0);
    course->asks = questions_for_player(engager->questions->asked) != NULL;
    if (questions_raise(engager->questions, course->query, &run->error, engagement) || status == RUN_ASKING)
        return VERDICT_UNKNOWN;
    if (status == RUN_BAD_DICE) {
        Question question = question_for(engagement, ASK_DICE);
        question.reason = g_strdup(run->reason);
        questions_add(engager->questions, question);
        return VERDICT_UNKNOWN;
    }
    if (status == RUN_REFUSED) {
        *reason = engager->field->scenario->secrets ? retell_refusal(course->query, &course->rerun)
                                                    : CAUSE(CAUSE_WORDS, .text = g_strdup(run->reason));
        return VERDICT_NO;
    }
    if (course->rerun.dice)
        order_settle(dice, FATE_DONE, NULL);
    made_list_batches(&run->made, engager->pending->results);
    g_array_append_vals(engager->pending->results, run->results->data, run->results->len);
    return VERDICT_YES;
}

static Result *result_at(const Course *course, guint index)
{
    return &g_array_index(course->engager->pending->results, Result, index);
}

static guint result_end(const Course *course)
{
    return course->engager->pending->results->len;
}

static const Effect *effect_at(const Course *course, guint index)
{
    return &course->engager->field->rules->effects[result_at(course, index)->effect];
}

static bool fails_its_order(const Course *course)
{
    const Engagement *engagement = course->rerun.engagement;
    for (guint i = course->start; engagement->order && i < result_end(course); i++)
        if (result_at(course, i)->entity == engagement->a && effect_at(course, i)->action == ACTION_FAIL)
            return true;
    return false;
}

/* Adds what the verb or step says is to follow. */
static Verdict add_then(const Course *course, Cause **reason)
{
    const Engager *engager = course->engager;
    const Engagement *engagement = course->rerun.engagement;
    Eval eval = {.world = &course->query->world};
    bool allowed = !engagement->then || fails_its_order(course) ||
                   eval_effects(&eval, engagement->then, view_of(engagement->a, engagement->b),
                                engager->pending->results);
    if (questions_raise(engager->questions, course->query, &eval.error, engagement) ||
        questions_waiting(engager->questions))
        return VERDICT_UNKNOWN;
    *reason = allowed ? NULL : CAUSE(CAUSE_NO_RESULT);
    return allowed ? VERDICT_YES : VERDICT_NO;
}

/* Marks each result with the order that its unit is carrying out, and says whether any is worth telling. */
static bool tag_results(const Course *course, bool *hostile)
{
    const Engagement *engagement = course->rerun.engagement;
    const Scenario *scenario = course->engager->field->scenario;
    bool notable = false;
    for (guint i = course->start; i < result_end(course); i++) {
        Result *result = result_at(course, i);
        const Effect *effect = effect_at(course, i);
        if (engagement->order && ints_has(&engagement->order->units, result->entity))
            pending_tag(course->engager->pending, result, engagement->order);
        else if (engagement->reply && ints_has(&engagement->reply->units, result->entity))
            pending_tag(course->engager->pending, result, engagement->reply);
        /* A plain move or turn has an event of its own. */
        notable |= !effect->quiet && effect->action != ACTION_MOVE && effect->action != ACTION_FACE;
        *hostile |=
            !effect->quiet && entity_side(scenario, result->entity) != entity_side(scenario, engagement->a);
    }
    return notable;
}

static void list_helpers(const Helpers *helpers, Ints *units)
{
    for (int party = 0; helpers && helpers->role >= 0 && party < 2; party++)
        for (int i = 0; helpers->helpers[party] && i < helpers->helpers[party]->count; i++)
            ints_add(units, helpers->helpers[party]->items[i]);
    for (int i = 0; helpers && helpers->targets && i < helpers->targets->count; i++)
        ints_add(units, helpers->targets->items[i]);
}

static void reveal_parties(const Course *course)
{
    g_auto(Ints) parties = {0};
    ints_add_pair(&parties, course->rerun.engagement->a, course->rerun.engagement->b);
    for (guint i = course->start; i < result_end(course); i++)
        if (!effect_at(course, i)->quiet)
            ints_add(&parties, result_at(course, i)->entity);
    list_helpers(course->rerun.engagement->helpers, &parties);
    for (int i = 0; i < parties.count; i++)
        fog_reveal(course->engager->fog, parties.items[i]);
}

/* What the rules run with no order, such as a volley at chargers, counts as the verb that runs the same. */
static void note_blows(const Course *course)
{
    const Engagement *engagement = course->rerun.engagement;
    const Battlefield *field = course->engager->field;
    const Ruleset *rules = field->rules;
    Hostility kind = HOSTILE_NOT;
    for (const Verb *verb = rules->verbs; !kind && verb < rules->verbs + rules->verb_count; verb++)
        if (verb->procedure == engagement->procedure &&
            (verb->procedure >= 0 || (engagement->order && verb == order_verb(engagement->order, rules))))
            kind = verb->hostile;
    blows_note(field->blows, kind, engagement->a, engagement->b,
               kind == HOSTILE_ATTACK ? engagement->order : NULL);
    if (engagement->reply)
        blows_note(field->blows, kind, engagement->b, engagement->a, NULL);
    g_auto(Ints) helpers = {0};
    list_helpers(engagement->helpers, &helpers);
    for (int i = 0; i < 2 * helpers.count; i++)
        blows_note(field->blows, kind, helpers.items[i / 2], i % 2 ? engagement->a : engagement->b, NULL);
    const Ints *further = engagement->helpers ? engagement->helpers->targets : NULL;
    for (int i = 0; further && i < further->count; i++)
        blows_note(field->blows, kind, engagement->a, further->items[i], NULL);
}

static void record(const Course *course)
{
    const Engagement *engagement = course->rerun.engagement;
    const Battlefield *field = course->engager->field;
    Event *event = journal_add(course->engager->journal, EVENT_ENGAGEMENT, engagement->a, engagement->b);
    event->title = engagement->title;
    event->procedure = engagement->procedure;
    event->order = engagement->order;
    event->mark = engagement->mark;
    event->working = g_array_ref(course->working);
    event->fought = course->fought;
    event->results = g_array_new(FALSE, FALSE, sizeof(Result));
    for (guint i = course->start; i < result_end(course); i++)
        g_array_append_vals(event->results, result_at(course, i), 1);
    effects_merge(field->rules, event->results);
    effects_let_destroyed_stand_alone(event->results);
    list_helpers(engagement->helpers, &event->helpers);
    if (course->rolled)
        event->chances = aftermath_chances(course->engager->aftermath, NO_SIDE, course->rerun.run,
                                           &course->query->world, engagement);
    if (course->rolled && !engagement->order && engagement->b == NOBODY)
        event->cause = step_reason(&course->query->world, field->clock.step->when, engagement->a);
    if (field->scenario->secrets)
        retell_engagement(course->query, &course->rerun, event);
}

static bool is_fought(const Course *course)
{
    const Scenario *scenario = course->engager->field->scenario;
    int foe_side = entity_side(scenario, course->rerun.engagement->b);
    return course->rolled && foe_side != NO_SIDE &&
           foe_side != entity_side(scenario, course->rerun.engagement->a);
}

/* The player who is asked is shown how the engagement stands, and whom he is fighting. */
static void show_so_far(const Course *course)
{
    const Scenario *scenario = course->engager->field->scenario;
    Question *question = &g_array_index(course->engager->questions->asked, Question, 0);
    if (scenario->fog && is_fought(course))
        reveal_parties(course);
    if (course->working)
        question->working = scenario->secrets ? retell_so_far(course->query, &course->rerun,
                                                              scenario->players[question->player].side)
                                              : g_array_ref(course->working);
}

static void conclude(Course *course)
{
    const Engager *engager = course->engager;
    const Scenario *scenario = engager->field->scenario;
    engagement_face_foes(scenario, course->rerun.engagement, engager->pending->results, course->start);
    course->fought = is_fought(course);
    bool hostile = course->fought;
    bool notable = tag_results(course, &hostile);
    if (hostile && scenario->fog)
        reveal_parties(course);
    note_blows(course);
    if (course->working && (notable || course->working->len > 0))
        record(course);
}

Verdict engage(const Engager *engager, const Engagement *engagement, Cause **reason)
{
    if (questions_for_player(engager->questions->asked))
        return VERDICT_UNKNOWN;
    g_auto(Query) query = query_begin(engager->field, engagement->order);
    query.helpers = engagement->helpers;
    g_autoptr(GArray) working = engager->journal->events ? working_new() : NULL;
    Course course = {engager,
                     &query,
                     {engagement, .aftermath = engager->aftermath},
                     working,
                     .start = engager->pending->results->len};
    Verdict verdict = engagement->procedure >= 0 ? run_procedure(&course, reason) : VERDICT_YES;
    if (verdict == VERDICT_YES)
        verdict = add_then(&course, reason);
    if (verdict == VERDICT_YES)
        conclude(&course);
    else
        g_array_set_size(engager->pending->results, course.start);
    if (course.asks)
        show_so_far(&course);
    g_clear_pointer(&course.rerun.decisions, g_array_unref);
    return verdict;
}

/* Moving on a map. All the marches of a step go one stride at a time: each says where it would go, clashes
 * are settled, and those left move together. A stride is one cell, or more if it passes through friends. */
#include "battle/march.h"

#include <string.h>

enum { MOST_PLANS = 4, MOST_STRIDES = 8 * GRID_MAX_SIDE };

static void march_free(gpointer data)
{
    March *march = data;
    for (guint i = 0; i < march->marchers->len; i++) {
        march->engine->notes[march_member(march, i)->result.entity].march = NULL;
        ints_clear(&march_member(march, i)->path);
    }
    g_array_unref(march->marchers);
    g_array_unref(march->poses);
    ints_clear(&march->via_ends);
    g_free(march->why);
    g_free(march);
}

/* Takes `why`, which may be NULL. */
static void stop(March *march, char *why)
{
    march->stopped = true;
    march->wants = false;
    if (why) {
        g_free(march->why);
        march->why = why;
    }
}

static void enlist(March *march, Result result)
{
    const Unit *unit = &march->engine->position->units[result.entity];
    Marcher marcher = {.result = result, .purse = {0, VALUE_MAX}, .facing_before = unit->facing};
    ints_add(&marcher.path, unit->cell);
    g_array_append_val(march->marchers, marcher);
    march->engine->notes[result.entity].march = march;
}

static int follower_of(const Engine *engine, int unit)
{
    const Ints *links = &engine->position->units[unit].links;
    for (int i = 0; i < links->count; i += 2)
        if (engine->rules->roles[links->items[i]].follows &&
            entity_is_unit(engine->scenario, links->items[i + 1]))
            return links->items[i + 1];
    return NOBODY;
}

static bool pay(const March *march, Purse *purse, int cost, int limit)
{
    bool first = !march->acted && purse->spent == 0 && march->engine->rules->board->always_one;
    purse->spent = (int)MIN((gint64)purse->spent + cost, VALUE_MAX);
    purse->limit = MIN(purse->limit, limit);
    return first || purse->spent <= purse->limit;
}

static bool afford_turn(March *march, int from, int to)
{
    for (guint i = 0; i < march->marchers->len; i++) {
        Marcher *marcher = march_member(march, i);
        int cost = engine_value(march->engine, march->engine->rules->board->turn, marcher->result.entity,
                                NOBODY, grid_angle(from, to), 0);
        Purse trial = marcher->after_stride;
        if (cost == VALUE_NONE ||
            !pay(march, &trial, MAX(cost, 0), trial.limit < VALUE_MAX ? trial.limit : marcher->result.amount))
            return false;
        marcher->after_stride.spent = trial.spent;
    }
    return true;
}

static bool afford_step(March *march, Pose from, int to)
{
    for (guint i = 0; i < march->marchers->len; i++) {
        Marcher *marcher = march_member(march, i);
        Pose own = {march_cell_of(march, marcher, from.cell), from.facing};
        int limit = 0;
        marcher->bound_for = march_cell_of(march, marcher, to);
        int cost = marcher->bound_for == NO_CELL
                       ? VALUE_NONE
                       : route_step_cost(march, marcher, own, marcher->bound_for, &limit);
        if (cost == VALUE_NONE || route_slips(march, marcher, own.cell, marcher->bound_for, false)) {
            stop(march,
                 g_strdup(cost == VALUE_NONE ? "it cannot enter the ground beyond" : "enemies bar the way"));
            return false;
        }
        if (!pay(march, &marcher->after_stride, cost, limit))
            return false;
    }
    return true;
}

/* Calls for a unit in the marcher's way, leaving out friends that it may share the cell with; NOBODY if none.
 */
static int blocker_of(const March *march, const Marcher *marcher,
                      bool (*excused)(const March *, const Marcher *, int))
{
    Engine *engine = march->engine;
    const Position *position = engine->position;
    int unit = marcher->result.entity;
    int friend = NOBODY;
    for (int other = position->first_in_cell[marcher->bound_for]; other != NOBODY;
         other = position->units[other].next_in_cell) {
        if (march_includes(march, other) || (excused && excused(march, marcher, other)))
            continue;
        if (engine->scenario->units[other].side != engine->scenario->units[unit].side)
            return other;
        friend = other;
    }
    return friend != NOBODY && !ground_may_stack(engine, unit, marcher->bound_for) ? friend : NOBODY;
}

static bool lets_through(const March *march, const Marcher *marcher, int other)
{
    Engine *engine = march->engine;
    return engine->scenario->units[other].side == engine->scenario->units[marcher->result.entity].side &&
           engine_value(engine, engine->rules->board->pass, marcher->result.entity, other, 0, false) > 0;
}

static bool is_passing_through(const March *march)
{
    bool passing = false;
    for (guint i = 0; i < march->marchers->len; i++) {
        if (blocker_of(march, march_member(march, i), NULL) == NOBODY)
            continue;
        if (blocker_of(march, march_member(march, i), lets_through) != NOBODY)
            return false;
        passing = true;
    }
    return passing;
}

static void face(March *march, int facing)
{
    Engine *engine = march->engine;
    for (guint i = 0; i < march->marchers->len; i++) {
        Marcher *marcher = march_member(march, i);
        marcher->purse = marcher->after_stride;
        march->acted |= marcher->purse.spent > 0;
        engine->position->units[marcher->result.entity].facing = facing;
        if (follower_of(engine, marcher->result.entity) != NOBODY)
            engine->position->units[follower_of(engine, marcher->result.entity)].facing = facing;
    }
    engine->anyone_moved = true;
}

/* Makes any turns that come next, and works out the stride after them. */
static void propose(March *march)
{
    Engine *engine = march->engine;
    if (march->chasing && position_cell_of(engine->position, march->goal) != march->planned_for) {
        route_plan(march);
        march->plans--;
    }
    Pose at = {march_leader(march)->cell, march_leader(march)->facing};
    for (guint i = 0; i < march->marchers->len; i++)
        march_member(march, i)->after_stride = march_member(march, i)->purse;
    for (guint i = march->next; i < march->poses->len; i++) {
        Pose pose = g_array_index(march->poses, Pose, i);
        if (!(pose.cell == at.cell ? afford_turn(march, at.facing, pose.facing)
                                   : afford_step(march, at, pose.cell))) {
            stop(march, NULL);
            return;
        }
        if (pose.cell == at.cell && i == march->next) {
            face(march, pose.facing);
            march->next++;
        } else if (pose.cell != at.cell && (i + 1 == march->poses->len || !is_passing_through(march))) {
            march->stride_end = i + 1;
            march->wants = true;
            return;
        }
        at = pose;
    }
    /* One that has caught its quarry waits, in case that moves on. */
    const March *quarry = march->chasing && entity_is_unit(engine->scenario, march->goal)
                              ? engine->notes[march->goal].march
                              : NULL;
    if (!quarry || quarry->stopped)
        stop(march, NULL);
}

static bool are_enemies(const March *a, const March *b)
{
    const UnitInfo *units = a->engine->scenario->units;
    return units[march_member(a, 0)->result.entity].side != units[march_member(b, 0)->result.entity].side;
}

/* Each rolls under its own label, so that neither the order of files nor that of sides can count. */
static gint64 claim_strength(const March *march, int cell)
{
    Engine *engine = march->engine;
    int unit = march_member(march, 0)->result.entity;
    g_autofree char *prefix = engine_dice_label(engine, unit, entity_of_cell(engine->scenario, cell));
    g_autofree char *label = g_strconcat(prefix, "/contest", NULL);
    int dice[2];
    dice_roll(engine->key, label, DICE_MAX_SIDES, 2, dice);
    gint64 priority = engine_value(engine, engine->rules->board->priority, unit, NOBODY, 0, 0);
    return (priority * 1024 + dice[0]) * 1024 + dice[1];
}

static void settle_claims(const GPtrArray *marches)
{
    g_autoptr(GHashTable) claims = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < marches->len; i++) {
        March *march = marches->pdata[i];
        for (guint j = 0; march->wants && j < march->marchers->len; j++) {
            int cell = march_member(march, j)->bound_for;
            March *rival = g_hash_table_lookup(claims, GINT_TO_POINTER(cell));
            bool contested = rival && rival != march && rival->wants;
            March *loser = !contested                                                  ? NULL
                           : claim_strength(march, cell) > claim_strength(rival, cell) ? rival
                                                                                       : march;
            if (loser != march)
                g_hash_table_insert(claims, GINT_TO_POINTER(cell), march);
            char name[CELL_NAME_SIZE];
            if (loser && are_enemies(march, rival) && !loser->chasing)
                stop(loser, g_strdup_printf("the enemy reached %s first",
                                            grid_cell_name(march->engine->grid, cell, name)));
            else if (loser)
                loser->wants = false;
        }
    }
}

static bool is_leaving(const March *march, const Marcher *marcher, int other)
{
    const March *theirs = march->engine->notes[other].march;
    if (!theirs || !theirs->wants || follower_of(march->engine, other) != NOBODY)
        return false;
    for (guint i = 0; i < theirs->marchers->len; i++)
        if (march_member(theirs, i)->bound_for == marcher->bound_for ||
            (march_member(theirs, i)->result.entity == other &&
             march_member(theirs, i)->bound_for ==
                 march->engine->position->units[marcher->result.entity].cell))
            return false; /* The cell is filled again, or the two would swap. */
    return true;
}

static void meet_blocker(March *march, int blocker)
{
    Engine *engine = march->engine;
    const March *theirs = engine->notes[blocker].march;
    bool enemy = engine->scenario->units[blocker].side !=
                 engine->scenario->units[march_member(march, 0)->result.entity].side;
    march->wants = false;
    if (enemy) {
        fog_reveal(engine, blocker);
        fog_reveal(engine, march_member(march, 0)->result.entity);
    }
    if (!enemy && theirs && !theirs->stopped && !march->jammed)
        return; /* It may yet move on. */
    if (march->goal != NOBODY && march->plans < MOST_PLANS && (!enemy || march->chasing))
        route_plan(march);
    else
        stop(march, g_strdup_printf("%s is in the way", entity_id(engine->scenario, blocker)));
}

static void settle_blocks(const GPtrArray *marches)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (guint i = 0; i < marches->len; i++) {
            March *march = marches->pdata[i];
            for (guint j = 0; march->wants && j < march->marchers->len; j++) {
                int blocker = blocker_of(march, march_member(march, j), is_leaving);
                if (blocker != NOBODY)
                    meet_blocker(march, blocker);
                changed |= blocker != NOBODY;
            }
        }
    }
}

static void bring_follower(Engine *engine, const Marcher *marcher, int left)
{
    int follower = follower_of(engine, marcher->result.entity);
    if (follower == NOBODY || engine->notes[follower].march)
        return;
    /* After passing through friends the cell just behind is taken, and the follower is left where its leader
     * was. */
    if (engine->position->first_in_cell[left] == NOBODY || ground_may_stack(engine, follower, left))
        ground_relocate(engine, follower, left);
}

static void stride(March *march)
{
    Engine *engine = march->engine;
    for (guint i = 0; i < march->marchers->len; i++) {
        Marcher *marcher = march_member(march, i);
        for (guint j = march->next; j < march->stride_end; j++) {
            int cell = march_cell_of(march, marcher, g_array_index(march->poses, Pose, j).cell);
            if (cell != marcher->path.items[marcher->path.count - 1])
                ints_add(&marcher->path, cell);
        }
    }
    g_auto(Ints) left = {0};
    for (guint i = 0; i < march->marchers->len; i++) {
        const Marcher *marcher = march_member(march, i);
        ints_add(&left, engine->position->units[marcher->result.entity].cell);
        ground_relocate(engine, marcher->result.entity, marcher->bound_for);
    }
    for (guint i = 0; i < march->marchers->len; i++)
        bring_follower(engine, march_member(march, i), left.items[i]);
    march->next = march->stride_end;
    face(march, g_array_index(march->poses, Pose, march->next - 1).facing);
    march->acted = true;
    for (; march->via_ends.count > 0 && march->via_ends.items[0] <= (int)march->next;
         march->order->via_passed++)
        memmove(march->via_ends.items, march->via_ends.items + 1, --march->via_ends.count * sizeof(int));
}

static void check_halt(March *march)
{
    Engine *engine = march->engine;
    for (guint i = 0; !march->stopped && march->next < march->poses->len && i < march->marchers->len; i++) {
        const Marcher *marcher = march_member(march, i);
        int cell = entity_of_cell(engine->scenario, marcher->bound_for);
        bool only_turns =
            g_array_index(march->poses, Pose, march->poses->len - 1).cell == march_leader(march)->cell;
        if (!only_turns &&
            engine_value(engine, engine->rules->board->stop, marcher->result.entity, cell, 0, false) > 0)
            stop(march, g_strdup("the rules halt it there"));
    }
}

/* False once nobody can do any more. */
static bool tick(GPtrArray *active)
{
    int plans = 0;
    guint before = active->len;
    for (guint i = 0; i < active->len; i++) {
        plans -= ((March *)active->pdata[i])->plans;
        propose(active->pdata[i]);
    }
    if (active->len > 1)
        settle_claims(active);
    settle_blocks(active);
    bool moved = false;
    for (guint i = 0; i < active->len; i++) {
        moved |= ((March *)active->pdata[i])->wants;
        if (((March *)active->pdata[i])->wants)
            stride(active->pdata[i]);
    }
    guint kept = 0;
    bool all_jammed = true;
    for (guint i = 0; i < active->len; i++) {
        March *march = active->pdata[i];
        plans += march->plans;
        if (march->wants)
            check_halt(march);
        march->wants = false;
        if (!march->stopped)
            active->pdata[kept++] = march;
        all_jammed &= march->stopped || march->jammed;
    }
    g_ptr_array_set_size(active, (gint)kept);
    bool progress = moved || plans > 0 || kept < before;
    for (guint i = 0; !progress && i < kept; i++)
        ((March *)active->pdata[i])->jammed = true;
    return kept > 0 && (progress || !all_jammed);
}

static void conclude_order(const March *march)
{
    Order *order = march->order;
    const Engine *engine = march->engine;
    bool went = march->acted || march_leader(march)->facing != march_member(march, 0)->facing_before;
    bool walked_it_all = march->next == march->poses->len;
    if (!order || march->chasing || (march->found && walked_it_all && (went || !march->why)))
        return;
    const char *why = march->why      ? march->why
                      : walked_it_all ? "it can get no nearer"
                                      : "it cannot afford the first step";
    if (!went) {
        carry_fail(order, g_strdup(why));
    } else if (order->destination != NOBODY) {
        order->unfinished = true;
        char name[CELL_NAME_SIZE];
        order_settle(order, FATE_DONE,
                     engine->recording
                         ? g_strdup_printf("it has reached %s",
                                           grid_cell_name(engine->grid, march_leader(march)->cell, name))
                         : NULL);
    }
}

static void report_follower(Engine *engine, const Marcher *marcher)
{
    Result result = marcher->result;
    result.entity = follower_of(engine, marcher->result.entity);
    if (result.entity == NOBODY || engine->notes[result.entity].march ||
        engine->notes[result.entity].step != engine->step_number)
        return;
    int path[] = {engine->notes[result.entity].left, engine->position->units[result.entity].cell};
    actions_moved(engine, result.entity, &engine->rules->effects[result.effect]);
    actions_report_path(engine, &result, &(Ints){path, 2, 2}, NULL);
}

static void finish(March *march)
{
    Engine *engine = march->engine;
    for (guint i = 0; i < march->marchers->len; i++) {
        const Marcher *marcher = march_member(march, i);
        int unit = marcher->result.entity;
        if (marcher->path.count > 1)
            actions_moved(engine, unit, &engine->rules->effects[marcher->result.effect]);
        if (marcher->path.count > 1 || engine->position->units[unit].facing != marcher->facing_before)
            actions_report_path(engine, &marcher->result, &marcher->path,
                                engine->scenario->fog ? NULL : march->why);
        if (marcher->path.count > 1)
            report_follower(engine, marcher);
    }
    if (march->order && march->why && order_is_live(march->order) && !march->order->reason)
        march->order->reason = g_strdup(march->why);
    conclude_order(march);
}

/* A move that no order in hand caused follows whichever of the unit's orders says where to go. */
static Order *order_for(Engine *engine, const Result *result)
{
    Order *order = actions_order(engine, result);
    for (int slot = 0; !order && slot < engine->rules->verb_count; slot++) {
        Order *other = engine_slots(engine, result->entity)[slot];
        order = order_is_live(other) && other->destination != NOBODY && engine_in_bound(engine, other) ? other
                                                                                                       : NULL;
    }
    return order;
}

static March *march_new(Engine *engine, Order *order, const Result *result)
{
    March *march = g_new0(March, 1);
    march->engine = engine;
    march->order = order;
    march->marchers = g_array_new(FALSE, FALSE, sizeof(Marcher));
    march->poses = g_array_new(FALSE, FALSE, sizeof(Pose));
    march->goal = order ? order->destination : NOBODY;
    int quarry = order ? order->target : result->foe;
    march->chasing =
        march->goal == NOBODY && quarry != NOBODY && position_cell_of(engine->position, quarry) != NO_CELL;
    march->goal = march->chasing ? quarry : march->goal;
    return march;
}

static const Result *move_of(const Engine *engine, const Results *results, int unit)
{
    const Result *all = (const Result *)results->data;
    const Result *found = bsearch(&unit, all, results->len, sizeof *all, ints_compare);
    while (found && found > all && found[-1].entity == unit)
        found--;
    for (; found && found < all + results->len && found->entity == unit; found++)
        if (engine->rules->effects[found->effect].action == ACTION_MOVE)
            return engine_in_play(engine, unit) && !engine->notes[unit].march ? found : NULL;
    return NULL;
}

static bool follows_one_of(const Engine *engine, const Ints *units, int unit)
{
    for (int i = 0; i < units->count; i++)
        if (follower_of(engine, units->items[i]) == unit)
            return true;
    return false;
}

static March *gather(Engine *engine, const Results *results, const Result *result)
{
    Order *order = order_for(engine, result);
    if (order && !order_is_live(order))
        return NULL;
    March *march = march_new(engine, order, result);
    const Ints *units = order ? &order->units : &(Ints){(int *)&result->entity, 1, 1};
    for (int i = 0; i < units->count; i++) {
        const Result *own = move_of(engine, results, units->items[i]);
        if (own && !follows_one_of(engine, units, own->entity))
            enlist(march, *own);
    }
    if (march->marchers->len == 0)
        g_clear_pointer(&march, march_free);
    return march;
}

/* Going backwards or sideways, a follower keeps its place like any member of a group. */
static void enlist_followers(March *march)
{
    for (guint i = 0, count = march->marchers->len; march->sidling && i < count; i++) {
        Result result = march_member(march, i)->result;
        result.entity = follower_of(march->engine, result.entity);
        if (result.entity != NOBODY && !march->engine->notes[result.entity].march)
            enlist(march, result);
    }
}

void march_all(Engine *engine, const Results *results)
{
    g_autoptr(GPtrArray) marches = NULL;
    for (guint i = 0; i < results->len; i++) {
        const Result *result = &g_array_index(results, Result, i);
        if (engine->rules->effects[result->effect].action != ACTION_MOVE ||
            !entity_is_unit(engine->scenario, result->entity) || !move_of(engine, results, result->entity))
            continue;
        March *march = gather(engine, results, result);
        marches = marches ? marches : g_ptr_array_new_with_free_func(march_free);
        if (march)
            g_ptr_array_add(marches, march);
    }
    if (!marches)
        return;
    g_autoptr(GPtrArray) active = g_ptr_array_new();
    for (guint i = 0; i < marches->len; i++) {
        route_plan(marches->pdata[i]);
        enlist_followers(marches->pdata[i]);
        g_ptr_array_add(active, marches->pdata[i]);
    }
    for (int strides = 0; strides < MOST_STRIDES && tick(active);)
        strides++;
    for (guint i = 0; i < marches->len; i++)
        finish(marches->pdata[i]);
}

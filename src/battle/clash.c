/* Settling strides that get in each other's way, by the rules in docs/board.md. */
#include "battle/march.h"

enum { MOST_PLANS = 4 };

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

static int claimant(const March *march, int cell)
{
    guint i = 0;
    while (march_member(march, i)->bound_for != cell)
        i++;
    return march_member(march, i)->result.entity;
}

static void lose_cell(March *loser, const March *winner, int cell)
{
    Engine *engine = loser->engine;
    loser->wants = false;
    if (march_side(loser) == march_side(winner))
        return;
    fog_reveal(engine, claimant(loser, cell));
    fog_reveal(engine, claimant(winner, cell));
    char name[CELL_NAME_SIZE];
    if (!loser->chasing)
        march_stop(loser,
                   g_strdup_printf("%s reached %s first", entity_id(engine->scenario, claimant(winner, cell)),
                                   grid_cell_name(engine->grid, cell, name)));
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
            if (loser)
                lose_cell(loser, loser == march ? rival : march, cell);
        }
    }
}

static bool is_leaving(const March *march, const Marcher *marcher, int other)
{
    const March *theirs = march->engine->notes[other].march;
    if (!theirs || !theirs->wants || march_follower(march->engine, other) != NOBODY)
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
    bool enemy = engine->scenario->units[blocker].side != march_side(march);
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
        march_stop(march, g_strdup_printf("%s is in the way", entity_id(engine->scenario, blocker)));
}

static void settle_blocks(const GPtrArray *marches)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (guint i = 0; i < marches->len; i++) {
            March *march = marches->pdata[i];
            for (guint j = 0; march->wants && j < march->marchers->len; j++) {
                int blocker = stride_blocker(march, march_member(march, j), is_leaving);
                if (blocker != NOBODY)
                    meet_blocker(march, blocker);
                changed |= blocker != NOBODY;
            }
        }
    }
}

void clash_settle(const GPtrArray *marches)
{
    if (marches->len > 1)
        settle_claims(marches);
    settle_blocks(marches);
}

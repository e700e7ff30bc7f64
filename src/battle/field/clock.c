#include "battle/field/clock.h"

TurnClock clock_start(const Position *position, const DiceKey *key)
{
    return (TurnClock){.position = position,
                       .key = key,
                       .bound = position_leading_side(position),
                       .bound_number = 1,
                       .phase = -1,
                       .first_new_contact = position->contact_serial + 1,
                       .toss = NO_SIDE};
}

void clock_start_second_bound(TurnClock *clock)
{
    clock->bound = !clock->bound;
    clock->bound_number++;
    clock->first_new_contact = clock->position->contact_serial + 1;
}

void clock_start_round(TurnClock *clock)
{
    if (clock->round++ == 0)
        clock->labels_used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, ints_free);
}

void clock_clear(TurnClock *clock)
{
    g_clear_pointer(&clock->labels_used, g_hash_table_unref);
}

int clock_first_side(TurnClock *clock)
{
    if (clock->bound == NO_SIDE && clock->toss == NO_SIDE) {
        g_autofree char *label = g_strdup_printf("%d/toss", clock->position->turn);
        dice_roll(clock->key, label, SIDE_COUNT, 1, &clock->toss);
        clock->toss--;
    }
    return clock->bound == NO_SIDE ? clock->toss : clock->bound;
}

/* Sides go by number, so that renaming one changes no die. So does a unit whose id the enemy may not read. */
static const char *label_for(const Scenario *scenario, int entity)
{
    int index = 0;
    EntityKind kind = entity == NOBODY ? KIND_BATTLE : entity_kind(scenario, entity, &index);
    if (kind == KIND_SIDE || (kind == KIND_COMMAND && scenario->commands[index].implicit))
        return entity_side(scenario, entity) == 0 ? "side1" : "side2";
    if (kind == KIND_UNIT && scenario->units[index].number)
        return scenario->units[index].number;
    return entity == NOBODY ? "-" : entity_id(scenario, entity);
}

/* Counted for each label, so that no die depends on the order in which units were activated. Takes `label`.
 */
static char *number_repeat(const TurnClock *clock, char *label)
{
    Ints *rounds = g_hash_table_lookup(clock->labels_used, label);
    if (!rounds)
        g_hash_table_insert(clock->labels_used, g_strdup(label), rounds = g_new0(Ints, 1));
    ints_add_once(rounds, clock->round);
    g_autofree char *plain = label;
    return rounds->count == 1 ? g_steal_pointer(&plain) : g_strdup_printf("%s/%d", plain, rounds->count);
}

char *clock_dice_label(const TurnClock *clock, int a, int b)
{
    const Scenario *scenario = clock->position->scenario;
    bool in_phase = clock->phase >= 0; /* or else what the umpire has set is being settled */
    char *label =
        g_strdup_printf("%d/%d/%s.%s/%s/%s", clock->position->turn, clock->bound_number,
                        in_phase ? scenario->rules->sequence.phases[clock->phase].id : "-",
                        in_phase ? clock->step->id : "-", label_for(scenario, a), label_for(scenario, b));
    return clock->labels_used ? number_repeat(clock, label) : label;
}

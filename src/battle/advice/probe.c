#include "battle/advice/probe_private.h"

#include "battle/field/secrets.h"

static bool is_secret_of_enemy(const Probe *probe, int entity)
{
    const Scenario *scenario = probe->query.field->scenario;
    return scenario->fog && entity_side(scenario, entity) == !entity_side(scenario, probe->unit);
}

static int measure(Probe *probe, EngineFact what)
{
    return probe->query.field->ground->measure(&probe->query, what, probe->unit, probe->target);
}

/* `value` is the measure as it is. A unit's arc is its own: how the target faces is no part of it. */
static int mend_measure(Probe *probe, EngineFact what, bool own, int value)
{
    bool near = probe->mended & FAULT_RANGE, facing = own && (probe->mended & FAULT_ARC);
    if (what == ENGINE_SIGHT) {
        probe->read |= FAULT_SIGHT;
        return value || (probe->mended & FAULT_SIGHT);
    }
    if (what == ENGINE_DISTANCE || what == ENGINE_STEPS) {
        probe->read |= FAULT_RANGE;
        return near ? MIN(value, what == ENGINE_STEPS ? 1 : probe->plain.rules->board->cell) : value;
    }
    if (!own || (what != ENGINE_AHEAD && what != ENGINE_ASIDE && what != ENGINE_BEARING))
        return value;
    probe->read |= FAULT_ARC;
    if (what != ENGINE_AHEAD)
        return facing ? 0 : value;
    value = facing ? measure(probe, ENGINE_STEPS) : value;
    return near ? MIN(value, 1) : value;
}

/* One that the umpire measures, on a table. Its default tells nothing of two units that are not in contact.
 */
static int mend_length(Probe *probe, int index, int value)
{
    const Fact *fact = &probe->plain.rules->facts[index];
    probe->read |= FAULT_RANGE;
    if (probe->mended & FAULT_RANGE)
        return fact->min;
    if (value != VALUE_UNSET || position_contact(probe->query.field->position, probe->unit, probe->target))
        return value;
    probe->unmeasured = index;
    return probe->length == VALUE_UNSET ? value : CLAMP(probe->length, fact->min, fact->max);
}

/* A stranger is taken for the first type of troops that appears in his guise, with every default. */
static int usual_for(const Guise *guise, const Fact *fact)
{
    for (int i = 0; guise && guise->look && i < fact->option_count; i++)
        if (guise_of(fact->options[i].look) == guise)
            return i;
    return VALUE_UNSET;
}

static int get(World *world, int self, int foe, int index)
{
    Probe *probe = (Probe *)world;
    const Fact *fact = &world->rules->facts[index];
    if (fact->engine == ENGINE_CHIEF && is_secret_of_enemy(probe, self))
        return false;
    const Position *view = probe->query.field->position;
    if (position_is_unlearnt(view, entity_side(view->scenario, probe->unit), self, index)) {
        probe->supposed = true;
        return usual_for(view->scenario->units[self].guise, fact);
    }
    if (secret_from(view->scenario, entity_side(view->scenario, probe->unit), self, index)) {
        probe->supposed = true;
        return VALUE_UNSET;
    }
    int value = probe->plain.get(world, self, foe, index);
    bool own = self == probe->unit && foe == probe->target;
    if (probe->target == NOBODY || !(own || (self == probe->target && foe == probe->unit)))
        return value;
    if (world->on_map)
        return fact->of == OF_ENGINE && value != VALUE_NONE ? mend_measure(probe, fact->engine, own, value)
                                                            : value;
    bool is_length =
        fact->of == OF_PAIR && fact->type == TYPE_NUMBER && (fact->is_distance || !fact->fallback);
    return is_length ? mend_length(probe, index, value) : value;
}

/* A view leaves the scenario whole, and that says who leads the enemy. */
static bool members(World *world, int self, int foe, int role, int radius, Ints *out)
{
    Probe *probe = (Probe *)world;
    bool given = (world->rules->roles[role].engine == ENGINE_LEADER && is_secret_of_enemy(probe, self)) ||
                 probe->plain.members(world, self, foe, role, radius, out);
    probe->supposed |= probe->query.unmeasured.centre != NOBODY;
    return given;
}

Probe probe_begin(Battlefield *field, const Order *order, int unit, int target, int length)
{
    Probe probe = {query_begin(field, order), .unit = unit, .target = target, .length = length,
                   .unmeasured = -1};
    probe.plain = probe.query.world;
    probe.query.world.get = get;
    probe.query.world.members = members;
    return probe;
}

static bool is_met(Probe *probe, const Requirement *need, unsigned mended)
{
    Eval eval = {.world = &probe->query.world};
    probe->mended = mended;
    bool met = eval_holds(&eval, need->that, view_of(probe->unit, probe->target)) && !eval.error.kind;
    probe->mended = 0;
    return met;
}

unsigned probe_faults(Probe *probe, const Requirement *need)
{
    static const unsigned fewest_first[] = {FAULT_RANGE,
                                            FAULT_ARC,
                                            FAULT_SIGHT,
                                            FAULT_ARC | FAULT_SIGHT,
                                            FAULT_RANGE | FAULT_ARC,
                                            FAULT_RANGE | FAULT_SIGHT,
                                            FAULT_ALL};
    for (size_t i = 0; i < G_N_ELEMENTS(fewest_first); i++)
        if (is_met(probe, need, fewest_first[i]))
            return fewest_first[i];
    /* The target may be too near. */
    probe->read = 0;
    is_met(probe, need, 0);
    return probe->read == FAULT_RANGE ? FAULT_RANGE : 0;
}

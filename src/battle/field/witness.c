#include "battle/field/witness.h"

#include "battle/field/query_private.h"
#include "battle/field/secrets.h"

static const Battlefield *field_of(const Witness *witness)
{
    return witness->watch.query->field;
}

static bool is_enemy(const Witness *witness, int entity)
{
    return entity != NOBODY && entity_side(field_of(witness)->scenario, entity) == !witness->watch.side;
}

static bool is_own(const Witness *witness, int entity)
{
    return entity != NOBODY && entity_side(field_of(witness)->scenario, entity) == witness->watch.side;
}

static bool sees_around(Witness *witness, int entity, int radius)
{
    return field_of(witness)->ground->watches_around(&witness->watch, entity, radius);
}

static bool sees_between(Witness *witness, int self, int foe)
{
    return field_of(witness)->ground->watches_between(&witness->watch, self, foe);
}

static bool knows_fact(Witness *witness, int self, int foe, const Fact *fact)
{
    if (fact->of == OF_ORDER || fact->of == OF_COMMAND || fact->of == OF_SIDE)
        return !is_enemy(witness, self);
    switch (fact->engine) {
    case ENGINE_ACTIVATED:
    case ENGINE_ORDERED:
    case ENGINE_AIMS:
    case ENGINE_DIRECTION:
        return !is_enemy(witness, self);
    case ENGINE_OBJECTIVES:
        return false; /* One may have been taken unseen. */
    case ENGINE_SIGHT:
        return is_own(witness, self) || is_own(witness, foe) || sees_between(witness, self, foe);
    default:
        return true;
    }
}

/* A link is taken to join neighbours. Where a role has a `map`, that asks its own questions. */
static bool knows_links(Witness *witness, int self, int index)
{
    const Helpers *helpers = witness->watch.query->helpers;
    return !is_enemy(witness, self) || (helpers && index == helpers->role) ||
           world_reads(&witness->world, witness->world.rules->roles[index].map) ||
           sees_around(witness, self, 1);
}

static bool knows_members(Witness *witness, int self, int foe, int index, int radius)
{
    switch (witness->world.rules->roles[index].engine) {
    case ENGINE_NO_ROLE:
        return knows_links(witness, self, index);
    case ENGINE_FRIENDS:
        return !is_enemy(witness, self) || sees_around(witness, self, radius);
    case ENGINE_ENEMIES:
        return !is_own(witness, self) || sees_around(witness, self, radius);
    case ENGINE_UNITS:
        return sees_around(witness, self, radius);
    case ENGINE_OCCUPANTS:
        return is_own(witness, self) || sees_around(witness, self, 0);
    case ENGINE_BETWEEN:
        return sees_between(witness, self, foe);
    case ENGINE_THREATS:
        return !is_own(witness, self);
    case ENGINE_OPPONENTS:
    case ENGINE_PLACES:
        return true;
    default:
        return !is_enemy(witness, self);
    }
}

static bool knows_entity(const Witness *witness, int entity)
{
    return position_knows(field_of(witness)->position, witness->watch.side, entity);
}

static void note_secret(Witness *witness, bool secret)
{
    witness->world.secret |= secret;
    witness->asked_secret |= secret;
}

/* `known` is whether it would be under fog. */
static void note(Witness *witness, bool known)
{
    note_secret(witness, !known && field_of(witness)->scenario->fog);
}

static int witness_get(World *world, int self, int foe, int fact)
{
    Witness *witness = (Witness *)world;
    const Position *position = field_of(witness)->position;
    int side = witness->watch.side;
    note(witness, knows_entity(witness, self) && !position_is_unlearnt(position, side, self, fact) &&
                      knows_fact(witness, self, foe, &world->rules->facts[fact]));
    note_secret(witness, secret_from(position->scenario, side, self, fact));
    /* What shows of a stranger is seen, and not worked out from the facts that its default may read. */
    if (world->rules->facts[fact].of == OF_UNIT && position_is_stranger(position, side, self))
        return query_fact(witness->watch.query, self, fact);
    /* What the umpire supplies is as secret as the questions by which a map would find it. */
    const Expr *map = world->rules->facts[fact].map;
    if (!world_reads(world, map))
        eval_or(&(Eval){.world = world}, map, view_of(self, foe), 0);
    return query_get(&witness->watch.query->world, self, foe, fact);
}

static bool witness_members(World *world, int self, int foe, int role, int radius, Ints *out)
{
    Witness *witness = (Witness *)world;
    int start = out->count;
    note(witness, knows_entity(witness, self) && knows_members(witness, self, foe, role, radius));
    Query *query = witness->watch.query;
    query->unmeasured.centre = NOBODY;
    bool given = query_members(&query->world, self, foe, role, radius, out);
    /* Anyone might be there, and be asked about. */
    if (query->unmeasured.centre != NOBODY)
        query_members(&query->world, self, foe, role, ANY_RADIUS, out);
    /* One that has just come into view is not known until the step ends. */
    for (int i = start; i < out->count; i++)
        note(witness, knows_entity(witness, out->items[i]));
    return given;
}

static const char *witness_name(World *world, int entity)
{
    const Witness *witness = (Witness *)world;
    const Battlefield *field = field_of(witness);
    const char *number = position_stranger_number(field->position, witness->watch.side, entity);
    return number ? number : entity_id(field->scenario, entity);
}

Witness witness_begin(Query *query, int side)
{
    return (Witness){.world = {.rules = query->world.rules,
                               .on_map = query->world.on_map,
                               .get = witness_get,
                               .members = witness_members,
                               .name = witness_name},
                     .watch = {query, side, g_hash_table_new(NULL, NULL)},
                     .unconfirmed = query->unconfirmed,
                     .unmeasured = query->unmeasured};
}

void witness_clear(Witness *witness)
{
    witness->watch.query->unconfirmed = witness->unconfirmed;
    witness->watch.query->unmeasured = witness->unmeasured;
    ints_clear(&witness->world.stack);
    g_hash_table_unref(witness->watch.spots);
}

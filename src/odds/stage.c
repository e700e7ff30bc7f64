#include "odds/stage.h"

#include <string.h>

/* A change is an entity, a fact and a value. In place of the fact, it may say that the entity is gone or that
 * one of its roles is empty. */
enum { CHANGE_INTS = 3, GONE = -1 };

static int emptied(int role)
{
    return GONE - 1 - role;
}

/* Where the change is, or would go. */
static int place_of(const Stage *stage, int entity, int what, bool *found)
{
    const int *items = stage->changes.items;
    int at = 0;
    while (at < stage->changes.count && (items[at] < entity || (items[at] == entity && items[at + 1] < what)))
        at += CHANGE_INTS;
    *found = at < stage->changes.count && items[at] == entity && items[at + 1] == what;
    return at;
}

static int changed(const Stage *stage, int entity, int what)
{
    bool found = false;
    int at = place_of(stage, entity, what, &found);
    return found ? stage->changes.items[at + 2] : VALUE_UNSET;
}

static void change(Stage *stage, int entity, int what, int value)
{
    bool found = false;
    int at = place_of(stage, entity, what, &found);
    const int record[CHANGE_INTS] = {entity, what, value};
    if (!found) {
        int after = stage->changes.count - at;
        key_append(&stage->changes, (Key){record, CHANGE_INTS});
        memmove(stage->changes.items + at + CHANGE_INTS, stage->changes.items + at, after * sizeof(int));
    }
    memcpy(stage->changes.items + at, record, sizeof record);
}

static int holder_of(const Stage *stage, int self, int fact)
{
    Scope of = stage->world.rules->facts[fact].of;
    return of == OF_BATTLE || (of == OF_PAIR && (self == stage->a || self == stage->b)) ? NOBODY : self;
}

static int stage_get(World *world, int self, int foe, int fact)
{
    const Stage *stage = (const Stage *)world;
    int value = changed(stage, holder_of(stage, self, fact), fact);
    if (value != VALUE_UNSET)
        return value;
    if (stage->lapsed && stage->lapsed[fact])
        return world->rules->facts[fact].of == OF_ENGINE ? 0 : VALUE_UNSET;
    return stage->under->get(stage->under, self, foe, fact);
}

static void stage_set(World *world, int self, G_GNUC_UNUSED int foe, int fact, int value)
{
    Stage *stage = (Stage *)world;
    change(stage, holder_of(stage, self, fact), fact, value);
}

static bool stage_members(World *world, int self, int foe, int role, int radius, Ints *out)
{
    const Stage *stage = (const Stage *)world;
    if (changed(stage, self, emptied(role)) != VALUE_UNSET)
        return false;
    int kept = out->count;
    bool known = stage->under->members(stage->under, self, foe, role, radius, out);
    int inverse = world->rules->roles[role].inverse;
    for (int i = kept; i < out->count; i++) {
        int member = out->items[i];
        if (changed(stage, member, GONE) == VALUE_UNSET &&
            (inverse < 0 || changed(stage, member, emptied(inverse)) == VALUE_UNSET))
            out->items[kept++] = member;
    }
    out->count = kept;
    return known;
}

static const char *stage_name(World *world, int entity)
{
    World *under = ((Stage *)world)->under;
    return under->name(under, entity);
}

void stage_init(Stage *stage, World *under, int a, int b)
{
    *stage = (Stage){.world = {.rules = under->rules,
                               .on_map = under->on_map,
                               .gives_derived = under->gives_derived,
                               .get = stage_get,
                               .set = stage_set,
                               .members = stage_members,
                               .name = stage_name},
                     .under = under,
                     .a = a,
                     .b = b};
}

void stage_clear(Stage *stage)
{
    ints_clear(&stage->world.stack);
    ints_clear(&stage->changes);
}

void stage_load(Stage *stage, Key changes)
{
    stage->changes.count = 0;
    key_append(&stage->changes, changes);
}

bool stage_is_brief(const Fact *fact)
{
    if (fact->of == OF_ENGINE)
        return fact->engine == ENGINE_ORDERED || fact->engine == ENGINE_AIMS;
    return fact->of != OF_DERIVED && fact->of != OF_STEP &&
           (fact->lasts == LASTS_TURN || fact->lasts == LASTS_BOUND || fact->lasts == LASTS_PHASE);
}

void stage_end_round(Stage *stage, const Results *results)
{
    const Ruleset *rules = stage->world.rules;
    int *items = stage->changes.items;
    int kept = 0;
    for (int at = 0; at < stage->changes.count; at += CHANGE_INTS) {
        if (items[at + 1] >= 0 && stage_is_brief(&rules->facts[items[at + 1]]))
            continue;
        memmove(items + kept, items + at, CHANGE_INTS * sizeof(int));
        kept += CHANGE_INTS;
    }
    stage->changes.count = kept;
    for (guint i = 0; i < results->len; i++) {
        const Result *result = &g_array_index(results, Result, i);
        if (result->effect == EFFECT_DESTROYED)
            change(stage, result->entity, GONE, true);
        else if (rules->effects[result->effect].unlink >= 0)
            change(stage, result->entity, emptied(rules->effects[result->effect].unlink), true);
    }
}

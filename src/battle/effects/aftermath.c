#include "battle/effects/aftermath.h"

#include "battle/effects/stage.h"
#include "battle/field/view.h"
#include "odds/odds.h"

/* A side's view is made afresh for each engagement, which in a larger battle would be too slow. */
enum { MOST_UNITS_VIEWED = 1000 };

struct Aftermath {
    Battlefield *field;
    Stage *stage; /* made when first needed */
    Ints changed; /* in the battle, since the stage was last used */
};

Aftermath *aftermath_new(Battlefield *field)
{
    return g_memdup2(&(Aftermath){.field = field}, sizeof(Aftermath));
}

void aftermath_free(Aftermath *aftermath)
{
    if (aftermath->stage)
        aftermath->field->position->changed = NULL;
    g_clear_pointer(&aftermath->stage, stage_free);
    ints_clear(&aftermath->changed);
    g_free(aftermath);
}

typedef struct {
    Sequel sequel;
    Aftermath *aftermath;
    const Engagement *engagement;
    int side;
    Position *view; /* the side's, with its own stage; made when first needed */
    Stage *stage;
    bool unknown; /* what would follow cannot be told */
} Tryout;

static Stage *stage_for(Tryout *tryout)
{
    Aftermath *aftermath = tryout->aftermath;
    Position *position = aftermath->field->position;
    if (tryout->side != NO_SIDE) {
        if (!tryout->stage && position->scenario->unit_count <= MOST_UNITS_VIEWED)
            tryout->stage = stage_new(tryout->view = position_view(position, tryout->side));
        return tryout->stage;
    }
    if (!aftermath->stage)
        aftermath->stage = stage_new(position);
    position->changed = &aftermath->changed;
    stage_catch_up(aftermath->stage, &aftermath->changed);
    return aftermath->stage;
}

static bool may_be_blocked(const Ruleset *rules, const Results *results)
{
    for (guint i = 0; i < results->len; i++) {
        const Effect *effect = &rules->effects[g_array_index(results, Result, i).effect];
        if ((effect->action == ACTION_PUSH || effect->action == ACTION_RUN) &&
            (effect->blocked || effect->off))
            return true;
    }
    return false;
}

typedef struct {
    World world;
    Stage *stage;
} StageWorld;

/* It is a unit's own facts that may decide where it can go. */
static void set_own(World *world, int self, G_GNUC_UNUSED int foe, int fact, int value)
{
    Battlefield *field = stage_field(((StageWorld *)world)->stage);
    Scope of = world->rules->facts[fact].of;
    if (entity_is_unit(field->scenario, self) && (of == OF_UNIT || of == OF_SITUATION))
        position_set(field->position, self, fact, value);
}

static void follow(Sequel *sequel, const Overlay *changes, Results *results)
{
    Tryout *tryout = (Tryout *)sequel;
    const Battlefield *field = tryout->aftermath->field;
    if (!may_be_blocked(field->rules, results))
        return;
    Stage *stage = stage_for(tryout);
    tryout->unknown |= !stage;
    if (!stage)
        return;
    overlay_commit(changes, &(StageWorld){{.rules = field->rules, .set = set_own}, stage}.world);
    stage_field(stage)->clock.bound = field->clock.bound;
    engagement_face_foes(field->scenario, tryout->engagement, results, 0);
    tryout->unknown |= !stage_follow(stage, results);
    stage_reset(stage);
}

Chances *aftermath_chances(Aftermath *aftermath, int side, Run *run, World *world,
                           const Engagement *engagement)
{
    Tryout tryout = {{follow}, aftermath, engagement, .side = side};
    Sequel *sequel = aftermath->field->ground->span ? &tryout.sequel : NULL;
    g_autoptr(Chances) chances = chances_new(run->program, world, engagement->a, engagement->b, sequel);
    if (chances)
        chances_note_actual(chances, run, world, engagement->a, engagement->b, sequel);
    g_clear_pointer(&tryout.stage, stage_free);
    position_free(tryout.view);
    return tryout.unknown ? NULL : g_steal_pointer(&chances);
}

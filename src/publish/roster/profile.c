/* The world in which a unit's card is worked out. */
#include "publish/roster/profile_private.h"

#include "base/array.h"
#include "base/text.h"
#include "publish/roster/roster_private.h"
#include "rules/model/names.h"
#include "rules/wording/wording.h"
#include "rules/wording/wording_prose.h"

#include <string.h>

enum { SUPPOSED_FOE = VALUE_MAX }; /* an entity that no battle has */

static int engine_value(Profiler *profiler, const Fact *fact, int self, int index)
{
    const ReaderView *view = profiler->view;
    if (fact->engine == ENGINE_CHIEF && self == profiler->unit)
        return view->world->get(view->world, self, NOBODY, index);
    profiler->read_state = true;
    profiler->read_foe |= fact->engine != ENGINE_ON_MAP && fact->engine != ENGINE_OPEN_GROUND;
    if (fact->engine == ENGINE_TURN)
        return view->position->turn;
    return fact->type == TYPE_NUMBER ? VALUE_NONE : 0;
}

static int own_value(Profiler *profiler, const Fact *fact, int index)
{
    World *real = profiler->view->world;
    profiler->read_own |= fact->of == OF_UNIT;
    profiler->read_state |= !profiler->is_kind[index];
    if (fact->of == OF_UNIT && profiler->is_kind[index])
        ints_add_once(&profiler->kinds_read, index);
    else if (fact->of == OF_UNIT && fact->type == TYPE_CHOICE && !fact->track && fact->lasts == LASTS_GAME)
        ints_add_once(&profiler->states_read, index);
    if (index == profiler->varied)
        return profiler->varied_value;
    /* What lasts only a while, or has boxes to fill, would be out of date before the card was cut out. */
    bool passing = fact->lasts != LASTS_GAME || (fact->track && fact_fixed_default(fact) != VALUE_UNSET &&
                                                 (fact->type != TYPE_NUMBER || !fact_fixed_default(fact)));
    return passing && fact->fallback ? VALUE_UNSET : real->get(real, profiler->unit, NOBODY, index);
}

static int supposed_fact(World *world, int self, G_GNUC_UNUSED int foe, int index)
{
    Profiler *profiler = (Profiler *)world;
    const Fact *fact = &world->rules->facts[index];
    bool of_foe = self != profiler->unit;
    const ProfileItem *item = profiler->item;
    const Premise *premise = item ? profile_premise(world->rules, item, index, of_foe) : NULL;
    if (premise && profiler->premised[premise - item->premises] != VALUE_UNSET)
        return profiler->premised[premise - item->premises];
    if (fact->of == OF_DERIVED)
        return VALUE_UNSET;
    if (fact->of == OF_ENGINE)
        return engine_value(profiler, fact, self, index);
    if (fact->of == OF_BATTLE ||
        (!of_foe && (fact->of == OF_UNIT || fact->of == OF_COMMAND || fact->of == OF_SIDE)))
        return own_value(profiler, fact, index);
    profiler->read_state = true;
    profiler->read_foe |= of_foe || fact->of == OF_PAIR || fact->of == OF_CONTACT || fact->of == OF_STEP;
    return VALUE_UNSET;
}

static bool supposed_members(World *world, G_GNUC_UNUSED int self, G_GNUC_UNUSED int foe, int role,
                             G_GNUC_UNUSED int radius, G_GNUC_UNUSED Ints *out)
{
    ((Profiler *)world)->read_state = true;
    return !world->rules->roles[role].is;
}

Profiler *profiler_new(ReaderView *view)
{
    const Ruleset *rules = view->rules;
    Profiler *profiler = g_new(Profiler, 1);
    *profiler = (Profiler){
        .world = {.rules = rules, .gives_derived = true, .get = supposed_fact, .members = supposed_members},
        .view = view,
        .varied = -1,
        .is_kind = g_new0(bool, rules->fact_count + 1),
        .shown = g_new0(bool, rules->fact_count + 1),
        .rows_used = g_new0(guint8, rules->serial_count + 1),
        .standings =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free)};
    for (int i = 0; i < rules->fact_count; i++)
        profiler->is_kind[i] = !roster_is_state(view, i);
    return profiler;
}

void profiler_free(Profiler *profiler)
{
    ints_clear(&profiler->world.stack);
    ints_clear(&profiler->kinds_read);
    ints_clear(&profiler->states_read);
    ints_clear(&profiler->states_assumed);
    g_hash_table_unref(profiler->standings);
    g_free(profiler->premised);
    g_free(profiler->is_kind);
    g_free(profiler->shown);
    g_free(profiler->rows_used);
    g_free(profiler);
}

View profiler_parties(const Profiler *profiler)
{
    return view_of(profiler->unit, SUPPOSED_FOE);
}

int profiler_value(Profiler *profiler, const Expr *expr)
{
    Eval eval = {.world = &profiler->world};
    int value = eval_value(&eval, expr, profiler_parties(profiler));
    return eval.error.kind == EVAL_OK ? value : VALUE_NONE;
}

void profiler_suppose(Profiler *profiler, const ProfileItem *item)
{
    int count = item ? item->premise_count : 0;
    profiler->item = item;
    profiler->premised = g_renew(int, profiler->premised, count);
    for (int i = 0; i < count; i++)
        profiler->premised[i] = VALUE_UNSET;
    for (int i = 0; i < count; i++)
        if (item->premises[i].value)
            profiler->premised[i] = profiler_value(profiler, item->premises[i].value);
    profiler->kinds_read.count = profiler->states_read.count = 0;
    profiler->read_own = profiler->read_state = profiler->read_foe = false;
}

char *profiler_measured(const Profiler *profiler, const char *words)
{
    return pips_words(&profiler->view->ruler, ruler_words(&profiler->view->ruler, words));
}

/* A distance is known for one by its unit, which the author may have left to the card's caption. */
static bool needs_unit(const Profiler *profiler, const Phrase *phrase, int index)
{
    const Ruleset *rules = profiler->world.rules;
    const Expr *value = phrase->pieces[index].value;
    const char *next = index + 1 < phrase->piece_count ? phrase->pieces[index + 1].text : "";
    next += strspn(next, " ");
    return profiler->view->ruler.converts && value->type == TYPE_NUMBER &&
           wording_is_distance(rules, value) && !g_str_has_prefix(next, rules->distance_unit) &&
           !g_str_has_prefix(next, "\"") &&
           !(rules->distance_short && g_str_has_prefix(next, rules->distance_short) &&
             !g_ascii_isalpha(next[strlen(rules->distance_short)]));
}

char *profiler_say(Profiler *profiler, const ProfileItem *item)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (const PhrasePiece *piece = item->says.pieces; piece < item->says.pieces + item->says.piece_count;
         piece++) {
        g_string_append(words, piece->text);
        if (!piece->value)
            continue;
        int value = profiler_value(profiler, piece->value);
        if (value == VALUE_NONE || piece->value->type == TYPE_LIST)
            return NULL;
        if (value < 0 && g_str_has_suffix(words->str, "+"))
            g_string_truncate(words, words->len - 1);
        g_autofree char *said =
            names_value_label(profiler->world.rules, piece->value->type, piece->value->choice, value);
        bool is_negative = piece->value->type == TYPE_NUMBER && *said == '-';
        g_string_append(g_string_append(words, is_negative ? "−" : ""), said + is_negative);
        if (needs_unit(profiler, &item->says, (int)(piece - item->says.pieces)))
            g_string_append_printf(words, " %s", profiler->world.rules->distance_unit);
    }
    g_autofree char *line = text_squeeze(words->str);
    return profiler_measured(profiler, line);
}

static bool holds_at(Profiler *profiler, int *sought, int value)
{
    *sought = value;
    return profiler_value(profiler, profiler->item->when) > 0;
}

/* It goes up by ever longer steps to a value that will do, and then halves its way to the end of the run. */
static bool seek_greatest(Profiler *profiler, const Fact *fact, int *sought)
{
    int low = fact->min, high = fact->max;
    while (low <= high && !holds_at(profiler, sought, low))
        low += 1 + ABS(low) / 16;
    while (low < high) {
        int middle = high - (high - low) / 2;
        if (holds_at(profiler, sought, middle))
            low = middle;
        else
            high = middle - 1;
    }
    *sought = low;
    return low == high;
}

bool profiler_takes_up(Profiler *profiler, const ProfileItem *item)
{
    profiler_suppose(profiler, item);
    int last = item->premise_count - 1;
    if (last >= 0 && !item->premises[last].value)
        return seek_greatest(profiler, &profiler->world.rules->facts[item->premises[last].fact],
                             &profiler->premised[last]);
    return !item->when || profiler_value(profiler, item->when) > 0;
}

static void figure_clear(gpointer data)
{
    UnitFigure *figure = data;
    g_free(figure->group);
    g_free(figure->part);
    g_free(figure->brief);
    g_free(figure->text);
}

static void special_clear(gpointer data)
{
    g_free(((SpecialRule *)data)->label);
    g_free(((SpecialRule *)data)->text);
}

UnitProfile unit_profile(Profiler *profiler, int unit)
{
    const Ruleset *rules = profiler->world.rules;
    UnitProfile profile = {array_new(sizeof(UnitFigure), figure_clear),
                           array_new(sizeof(SpecialRule), special_clear), NULL};
    profiler->unit = unit;
    profiler->states_assumed.count = 0;
    memset(profiler->shown, 0, rules->fact_count * sizeof(bool));
    memset(profiler->rows_used, 0, rules->serial_count);
    profile_add_figures(profiler, profile.figures);
    profile_add_specials(profiler, profile.specials);
    profile.kind = roster_kind_without(profiler->view, unit, profiler->shown);
    return profile;
}

void unit_profile_clear(UnitProfile *profile)
{
    g_clear_pointer(&profile->figures, g_array_unref);
    g_clear_pointer(&profile->specials, g_array_unref);
    g_clear_pointer(&profile->kind, g_free);
}

guint unit_figure_run(const UnitProfile *profile, guint first)
{
    guint end = first + 1;
    while (end < profile->figures->len &&
           g_str_equal(unit_figure(profile, end)->group, unit_figure(profile, first)->group))
        end++;
    return end - first;
}

char *profile_distances_caption(const ReaderView *view)
{
    g_autofree char *caption = ruler_caption(&view->ruler);
    if (!view->ruler.converts || !view->scenario->map || view->rules->board->cell <= 1)
        return g_steal_pointer(&caption);
    g_autofree char *cell = ruler_distance(&view->ruler, view->rules->board->cell);
    return g_strdup_printf("%s; a %s is %s", caption, wording_cell_word(view->rules, false), cell);
}

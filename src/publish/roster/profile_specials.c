/* A unit's special rules: those that its author wrote, and the modifiers and orders that single it out. */
#include "publish/roster/profile_private.h"

#include "base/text.h"
#include "rules/wording/wording.h"
#include "rules/wording/wording_parts.h"

static void add_special(GArray *specials, const char *label, const char *text)
{
    if (!text || !*text)
        return;
    SpecialRule rule = {text_capital(label ? label : ""), g_strconcat(text, text_full_stop(text), NULL)};
    g_array_append_val(specials, rule);
}

static bool gives_specials(const Ruleset *rules, int sum)
{
    const Profile *profile = &rules->profile;
    return profile->names_sums ? ints_among(profile->sums, profile->sum_count, sum)
                               : rules->sums[sum].on_sheet;
}

/* A Standing for each row by its serial, and then for each verb. */
static guint8 *find_standings(Profiler *profiler)
{
    const Ruleset *rules = profiler->world.rules;
    guint8 *standings = g_new0(guint8, rules->serial_count + rules->verb_count + 1);
    for (int i = 0; i < rules->sum_count; i++) {
        const Sum *sum = &rules->sums[i];
        for (const Term *term = sum->terms; term < sum->terms + sum->term_count; term++)
            if (term->when && !term->over)
                standings[term->serial] = profile_standing(profiler, &(Requirement){.that = term->when}, 1);
    }
    for (int i = 0; i < rules->verb_count; i++) {
        const Verb *verb = &rules->verbs[i];
        if (verb->actor == ACTOR_UNIT)
            standings[rules->serial_count + i] =
                profile_standing(profiler, verb->requirements, verb->requirement_count);
    }
    return standings;
}

/* An army has many units and few kinds. */
static const guint8 *standings_of(Profiler *profiler)
{
    const Ruleset *rules = profiler->world.rules;
    World *real = profiler->view->world;
    g_auto(Ints) values = {0};
    ints_add(&values,
             profiler->view->scenario->sides[entity_side(profiler->view->scenario, profiler->unit)].chief ==
                 profiler->unit);
    for (int i = 0; i < rules->fact_count; i++) {
        Scope of = rules->facts[i].of;
        if (profiler->is_kind[i] && (of == OF_UNIT || of == OF_COMMAND || of == OF_SIDE))
            ints_add(&values, real->get(real, profiler->unit, NOBODY, i));
    }
    g_autoptr(GBytes) kind = g_bytes_new(values.items, values.count * sizeof(int));
    guint8 *standings = g_hash_table_lookup(profiler->standings, kind);
    if (!standings)
        g_hash_table_insert(profiler->standings, g_bytes_ref(kind), standings = find_standings(profiler));
    return standings;
}

/* The rows that the figures already hold go in `counted`, lest a player add them twice. */
static void add_rows(Profiler *profiler, const guint8 *standings, int index, GPtrArray *counted,
                     GArray *specials)
{
    const Ruleset *rules = profiler->world.rules;
    const Sum *sum = &rules->sums[index];
    g_autoptr(GString) rows = g_string_new(NULL);
    for (const Term *term = sum->terms; term < sum->terms + sum->term_count; term++) {
        int amount = 1;
        if (standings[term->serial] != STANDING_OWN ||
            (wording_is_figure(rules, term->add, &amount) && !amount))
            continue;
        g_autofree char *addition = wording_addition(rules, term), *when = wording_term(rules, term);
        bool is_counted = profiler->rows_used[term->serial], is_negative = *addition == '-';
        g_autofree char *row = g_strconcat(is_negative ? "−" : "", addition + is_negative, "\u00A0", when,
                                           term->group && !is_counted ? " (" : NULL, term->group, ")", NULL);
        g_autofree char *measured = profiler_measured(profiler, row);
        if (!is_counted)
            text_append_item(rows, "; ", gives_specials(rules, index) ? measured : NULL);
        else if (!g_ptr_array_find_with_equal_func(counted, measured, g_str_equal, NULL))
            g_ptr_array_add(counted, g_steal_pointer(&measured));
    }
    add_special(specials, sum->title, rows->str);
}

/* It is no news that a unit can attack or move, nor that it cannot limber up. */
static bool is_everyday(const Verb *verb)
{
    return verb_aims_at_enemy(verb) || verb_has_word(verb, WORD_DESTINATION);
}

static void add_orders(const Ruleset *rules, const guint8 *standings, Standing which, const char *label,
                       GArray *specials)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < rules->verb_count; i++)
        if (standings[rules->serial_count + i] == which &&
            is_everyday(&rules->verbs[i]) == (which == STANDING_BARRED))
            text_append_item(list, ", ", rules->verbs[i].label);
    g_strdelimit(list->str, "_", ' ');
    add_special(specials, label, list->str);
}

static void add_assumptions(Profiler *profiler, GArray *specials)
{
    g_autoptr(GString) list = g_string_new(NULL);
    profiler_suppose(profiler, NULL);
    for (int i = 0; i < profiler->states_assumed.count; i++) {
        int index = profiler->states_assumed.items[i];
        int value = eval_fact(&(Eval){.world = &profiler->world}, index, profiler_parties(profiler));
        text_append_item(list, ", ",
                         value < 0 ? NULL : profiler->world.rules->facts[index].options[value].label);
    }
    add_special(specials, "These figures are for", list->str);
}

void profile_add_specials(Profiler *profiler, GArray *specials)
{
    const Ruleset *rules = profiler->world.rules;
    add_assumptions(profiler, specials);
    for (int i = 0; i < rules->profile.item_count; i++) {
        const ProfileItem *item = &rules->profile.items[i];
        g_autofree char *text =
            item->is_special && profiler_takes_up(profiler, item) ? profiler_say(profiler, item) : NULL;
        add_special(specials, item->label, text);
    }
    const guint8 *standings = standings_of(profiler);
    g_autoptr(GPtrArray) counted = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < rules->sum_count; i++)
        add_rows(profiler, standings, i, counted, specials);
    g_autofree char *already = g_strjoinv("; ", (char **)text_vector(counted));
    add_special(specials, "Already counted", already);
    add_orders(rules, standings, STANDING_OWN, "Special orders", specials);
    add_orders(rules, standings, STANDING_BARRED, "May not", specials);
}

/* Facts, roles, cells and effects, a line for each. */
#include "rules/wording/clauses_private.h"

#include "base/text.h"
#include "rules/model/names.h"
#include "rules/model/numbers.h"

static void add_changes(Clauses line, const Assignment *changes, int count)
{
    for (int i = 0; i < count; i++) {
        add_name(line, "", &(Expr){.kind = EXPR_FACT, .index = changes[i].fact});
        add_expr(line, " becomes ", changes[i].value);
    }
}

static const char *lasts_words(Lasts lasts)
{
    switch (lasts) {
    case LASTS_GAME:
        return NULL;
    case LASTS_CONTACT:
        return "the contact";
    case LASTS_MOVE:
        return "until it moves";
    case LASTS_TURN:
        return "the turn";
    case LASTS_BOUND:
        return "the bound";
    case LASTS_PHASE:
        return "the phase";
    }
    g_assert_not_reached();
}

const char *wording_scope(Scope of)
{
    static const char *const words[] = {
        [OF_UNIT] = "Of a unit",
        [OF_SITUATION] = "Of a unit's situation",
        [OF_PAIR] = "Of two parties",
        [OF_CONTACT] = "Of a unit in contact",
        [OF_ORDER] = "Of an order",
        [OF_PLACE] = "Of a place",
        [OF_EDGE] = "Of the edge of a cell",
        [OF_COMMAND] = "Of a command",
        [OF_SIDE] = "Of a side",
        [OF_BATTLE] = "Of the battle",
        [OF_STEP] = "Set during an engagement",
        [OF_DERIVED] = "Worked out from the others",
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(words) == OF_ENGINE);
    return words[of];
}

char *wording_options(const Fact *fact)
{
    g_autofree const char **ids = NAMES_ALL(fact->options, fact->option_count);
    return text_list(ids, "or");
}

char *wording_fact(const Ruleset *rules, const Fact *fact)
{
    Clauses line = start(rules);
    if (fact->option_count && !fact->is) {
        g_autofree char *list = wording_options(fact);
        add_words(line, "", list);
    } else if (fact->type == TYPE_NUMBER && !fact->is) {
        g_autofree char *range = names_range(fact);
        add_words(line, "", range);
        add_words(line, " ", fact->is_distance ? rules->distance_unit : NULL);
    }
    add_if(line, fact->type == TYPE_FLAG && !fact->is, "yes or no");
    add_expr(line, "", fact->is);
    bool plain_no = fact->type == TYPE_FLAG && fact_fixed_default(fact) == 0;
    add_expr(line, "unless given, ", plain_no ? NULL : fact->fallback);
    add_expr(line, "on a map, ", fact->map);
    add_words(line, "lasts ", lasts_words(fact->is || fact->of == OF_STEP ? LASTS_GAME : fact->lasts));
    return finish(line);
}

char *wording_role(const Ruleset *rules, const Role *role)
{
    Clauses line = start(rules);
    if (role->max > 1 && role->max < VALUE_MAX)
        add_number(line, "up to ", role->max);
    add_if(line, role->max == 1, "one");
    add_words(line, "the reverse of ", role->inverse >= 0 ? rules->roles[role->inverse].label : NULL);
    add_expr(line, "", role->is);
    add_expr(line, "unless given, ", role->fallback);
    add_expr(line, "on a map, ", role->map);
    add_if(line, role->follows, "keeps just behind");
    add_words(line, "lasts ", lasts_words(role->is || role->inverse >= 0 ? LASTS_GAME : role->lasts));
    return finish(line);
}

static char *signed_words(const Ruleset *rules, const Expr *expr, bool is_signed, bool is_distance)
{
    int figure = 0;
    if (!is_signed && !is_distance)
        return wording_expr(rules, expr);
    g_autofree char *words =
        wording_value((WordingContext){.rules = rules, .is_distance = is_distance}, expr);
    bool plus =
        is_signed && expr->type == TYPE_NUMBER && wording_is_figure(rules, expr, &figure) && figure > 0;
    return g_strconcat(plus ? "+" : "", words, NULL);
}

char *wording_cell(const Ruleset *rules, const Table *table, const Cell *cell, int column)
{
    if (table->found_fact >= 0 || !cell->value || cell->is_coded)
        return g_strdup(cell->text ? cell->text : "");
    return signed_words(rules, cell->value, table->columns[column].is_signed,
                        table->columns[column].is_distance);
}

char *wording_addition(const Ruleset *rules, const Term *term)
{
    return numbers_is_notation(term->add_text) ? g_strdup(term->add_text)
                                               : signed_words(rules, term->add, true, false);
}

static const char *action_words(Action action)
{
    switch (action) {
    case ACTION_NONE:
        return NULL;
    case ACTION_REMOVE:
        return "leaves play";
    case ACTION_MOVE:
        return "moves as ordered";
    case ACTION_PUSH:
        return "is pushed back";
    case ACTION_RUN:
        return "turns and runs";
    case ACTION_ADVANCE:
        return "advances";
    case ACTION_FACE:
        return "turns to face";
    case ACTION_ENGAGE:
        return "engages the enemy";
    case ACTION_FAIL:
        return "its order fails";
    }
    g_assert_not_reached();
}

static void add_search(Clauses line, const RetreatSearch *search)
{
    static const char *const ways[] = {[SEARCH_ANY] = "by any way",
                                       [SEARCH_FURTHER] = "by any way further from the enemy",
                                       [SEARCH_HOME] = "by any way towards its own edge"};
    add_words(line, " ", ways[search->way]);
    add_expr(line, "only where ", search->to);
    for (int i = 0; i < search->preference_count; i++)
        add_expr(line, i ? ", then " : "it prefers ", search->preferences[i].value);
    add_if(line, search->choice >= 0, search->by_foe ? "the enemy may choose" : "its player may choose");
}

char *wording_search(const Ruleset *rules, const RetreatSearch *search)
{
    Clauses line = start(rules);
    add_search(line, search);
    return finish(line);
}

char *wording_effect(const Ruleset *rules, const Effect *effect)
{
    Clauses line = start(rules);
    add_words(line, "", action_words(effect->action));
    add_if(line, effect->straight_back, " to its own rear");
    if (effect->search)
        add_search(line, effect->search);
    add_expr(line, "how far: ", effect->span);
    add_expr(towards(line, "friend"), "passes a friend if ", effect->through);
    add_expr(towards(line, "friend"), "pushes a friend back if ", effect->shove);
    add_expr(line, "if blocked, ", effect->blocked);
    add_expr(line, "at the map's edge, ", effect->off);
    add_changes(line, effect->changes, effect->change_count);
    add_words(line, "the other party joins its ",
              effect->link >= 0 ? rules->roles[effect->link].label : NULL);
    add_words(line, "gives up its ", effect->unlink >= 0 ? rules->roles[effect->unlink].label : NULL);
    add_if(line, effect->ends_contact && effect->action != ACTION_REMOVE, "contact ends");
    add_if(line, effect->worst && effect->action != ACTION_REMOVE, "of two at once, the worse counts");
    return finish(line);
}

char *wording_settle(const Ruleset *rules, const Settle *settle)
{
    Clauses outcome = start(rules), line = start(rules);
    add_changes(outcome, settle->changes, settle->change_count);
    add_expr(outcome, "", settle->then);
    g_autofree char *words = finish(outcome);
    add_expr(line, "if ", settle->when);
    add_words(line, settle->when ? ": " : "", words);
    return finish(line);
}

/* Conditions in words. "not" is carried down to each test, so that no phrase has to be read twice. */
#include "base/text.h"
#include "rules/model/names.h"
#include "rules/model/numbers.h"
#include "rules/wording/wording_private.h"

#include <string.h>

/* The engine's flags whose labels will not do as phrases: when they hold, and when they do not. */
static const char *const engine_phrases[][2] = {
    [ENGINE_GONE] = {"destroyed", "not destroyed"},
    [ENGINE_CHIEF] = {"the commander-in-chief", "not the commander-in-chief"},
    [ENGINE_ATTACKER] = {"attacking", "not attacking"},
    [ENGINE_FRIEND] = {"on the same side", "on the other side"},
};

static bool starts_with_article(const char *words)
{
    return g_str_has_prefix(words, "a ") || g_str_has_prefix(words, "an ") || g_str_has_prefix(words, "the ");
}

static const char *without_article(const char *words)
{
    return words + (g_str_has_prefix(words, "the ") || g_str_has_prefix(words, "its ") ? strlen("the ") : 0);
}

static bool starts_with_verb(const char *words)
{
    g_autofree char *first = g_strndup(words, strcspn(words, " "));
    return g_strv_contains((const char *[]){"is", "has", "can", "cannot", "may", NULL}, first);
}

/* A label turned round, with no double negative. */
static char *negated(const char *label)
{
    static const char *const turns[][2] = {
        {"not ", ""},       {"no ", "with "},    {"without ", "with "}, {"with ", "without "},
        {"is ", "is not "}, {"can ", "cannot "}, {"may ", "may not "},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++)
        if (g_str_has_prefix(label, turns[i][0]))
            return g_strconcat(turns[i][1], label + strlen(turns[i][0]), NULL);
    if (!g_str_has_prefix(label, "has "))
        return g_strconcat("not ", label, NULL);
    const char *had = label + strlen("has ");
    bool is_thing = starts_with_article(had) || had[MAX(strcspn(had, " "), 1) - 1] == 's';
    return g_strconcat(is_thing ? "without " : "has not ", had, NULL);
}

/* Takes `phrase`, which says what someone is, and says of whom. */
static char *said_of(WordingContext context, char *phrase)
{
    if (!context.owner)
        return phrase;
    g_autofree char *plain = phrase;
    bool is_terse = context.owner != wording_self && !(context.is_foe && context.foe); /* "enemy uphill" */
    bool needs_verb = starts_with_article(plain) || (!is_terse && !starts_with_verb(plain));
    return g_strdup_printf(needs_verb ? "%s is %s" : "%s %s", context.owner, plain);
}

static char *flag(WordingContext context, const Expr *expr, bool holds)
{
    const Fact *fact = expr->kind == EXPR_FACT ? &context.rules->facts[expr->index] : NULL;
    if (fact &&
        (fact_is_shared(fact) || fact->engine == ENGINE_ON_MAP || fact->engine == ENGINE_OPEN_GROUND ||
         (engine_fact_traits(fact->engine).is_measure && context.owner == wording_self)))
        context.owner = NULL;
    if (context.prose && expr->kind == EXPR_STEP && !context.prose->step_is_own[expr->index])
        context.owner = NULL;
    if (context.prose && expr->kind == EXPR_TABLE) {
        g_autofree char *table = wording_prose_value(context, expr);
        return g_strdup_printf("%s says %s", table, holds ? "yes" : "no");
    }
    if (fact && (fact->engine == ENGINE_ORDERED || fact->engine == ENGINE_AIMS)) {
        const Verb *verb = &context.rules->verbs[fact->verb];
        g_autofree char *order = wording_label(verb->label, verb->id, true);
        const char *at = fact->engine == ENGINE_ORDERED ? ""
                         : context.is_foe               ? " at this unit"
                                                        : " at this enemy";
        if (context.prose)
            return said_of(context, g_strdup_printf("%sordered to %s%s", holds ? "" : "not ", order, at));
        return said_of(context, g_strdup_printf("%s %s order%s", holds ? "under a" : "with no", order, at));
    }
    if (fact && fact->engine < G_N_ELEMENTS(engine_phrases) && engine_phrases[fact->engine][0])
        return said_of(context, g_strdup(engine_phrases[fact->engine][!holds]));
    bool has_opposite = fact && !holds && fact->negative_label;
    g_autofree char *name = has_opposite ? g_strdup(fact->negative_label) : wording_name(context, expr);
    bool is_outcome = context.prose && !context.owner && (!fact || fact->of == OF_STEP) &&
                      !strchr(name, ' ') && g_str_has_suffix(name, "s") && !g_str_has_suffix(name, "ss");
    if (is_outcome && (holds || has_opposite))
        return g_strconcat("it ", name, NULL);
    return said_of(context, holds || has_opposite ? g_steal_pointer(&name) : negated(name));
}

/* Whether options' labels would be unclear without the name of what they are options of. */
static bool needs_name(const Ruleset *rules, const Expr *subject, const char *label, bool labelled)
{
    if (subject->kind != EXPR_FACT || NAMES_AMONG(label, "none no yes other normal low medium high") ||
        g_ascii_isdigit(*label))
        return true;
    const Fact *fact = &rules->facts[subject->index];
    if (wording_is_preposition(label) && strchr(label, ' '))
        return false;
    if (fact->choice != subject->index || fact_is_of_ground(fact))
        return true;
    return !labelled && fact->of != OF_UNIT && fact->of != OF_DERIVED;
}

/* Adds the label of an option or class, unless that is empty, and says whether it needs its fact's name. */
static bool add_option(WordingContext context, const Expr *subject, const char *id, GPtrArray *labels)
{
    const Fact *fact = &context.rules->facts[subject->choice];
    int option = NAMES_FIND(fact->options, fact->option_count, id);
    int group = NAMES_FIND(fact->classes, fact->class_count, id);
    if (option >= 0 && group >= 0 && strcmp(fact->classes[group].id, id) == 0)
        option = -1;
    if (option < 0 && group >= 0 && fact->classes[group].option_count == 0)
        return false;
    const char *label = option >= 0  ? fact->options[option].label
                        : group >= 0 ? fact->classes[group].label
                                     : id;
    g_ptr_array_add(labels, wording_label(label, id, false));
    return needs_name(context.rules, subject, label, strcmp(label, id) != 0);
}

static char *choice_phrase(WordingContext context, const Expr *subject, GPtrArray *labels, bool named,
                           bool holds)
{
    bool is_unit = subject->kind == EXPR_FACT && (context.rules->facts[subject->index].of == OF_UNIT ||
                                                  context.rules->facts[subject->index].of == OF_DERIVED);
    bool is_opponent = context.is_foe && !context.foe && is_unit;
    bool neither = !holds && labels->len == 2 && (named || !is_opponent);
    bool single = labels->len == 1;
    g_autofree char *list = text_list(text_vector(labels), neither ? "nor" : "or");
    const char *negative = holds ? "" : neither ? "neither " : "not ";
    if (subject->kind == EXPR_FACT && context.rules->facts[subject->index].of == OF_PAIR)
        context.owner = NULL;
    if (context.prose && single && g_ascii_strncasecmp(list, "no ", strlen("no ")) == 0)
        return said_of(context, g_strconcat(holds ? "has no " : "has ", list + strlen("no "), NULL));
    if (named) {
        g_autofree char *name = wording_value(context, subject);
        if (!context.owner && g_ascii_strcasecmp(list, "none") == 0)
            return g_strdup_printf("%s %s", holds ? "no" : "any", without_article(name));
        return g_strdup_printf("%s is %s%s", name, negative, list);
    }
    if (!holds && single && (g_str_has_prefix(list, "without ") || g_str_has_prefix(list, "no ")))
        return said_of(context, negated(list));
    if (is_opponent && !wording_is_preposition(list) && !g_str_has_prefix(list, "no "))
        return g_strdup_printf("%sagainst %s", negative, list);
    if (context.owner && (!context.is_foe || context.foe))
        return g_strdup_printf("%s is %s%s", context.owner, negative, list);
    return said_of(context, g_strdup_printf("%s%s", negative, list));
}

static char *one_of_options(WordingContext context, const Expr *subject, const Expr *test, bool holds)
{
    g_autofree char *owner = NULL;
    if (subject->kind == EXPR_VIEW && !subject->y)
        return one_of_options(wording_view(context, subject->x, &owner), subject->z, test, holds);
    const Fact *fact = &context.rules->facts[subject->choice];
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    bool named = false;
    for (int i = 0; i < test->name_count; i++)
        named |= add_option(context, subject, test->names[i], labels);
    for (int i = 0; test->name_count == 0 && i < test->span_count; i++)
        for (int option = MAX(test->spans[i].low, 0);
             option <= MIN(test->spans[i].high, fact->option_count - 1); option++)
            named |= add_option(context, subject, fact->options[option].id, labels);
    if (labels->len == 0)
        return g_strdup(holds ? "never" : "always");
    return choice_phrase(context, subject, labels, named, holds);
}

static char *span_words(WordingContext context, Span span)
{
    bool stops_short = context.scale < SCALE_WHOLE && span.low < span.high &&
                       span.high % 2; /* no key is an odd number of parts */
    g_autofree char *last =
        wording_figure(context, span.high < VALUE_MAX ? span.high + stops_short : span.low);
    if (span.low == span.high)
        return g_steal_pointer(&last);
    if (span.high == VALUE_MAX)
        return g_strdup_printf("%s or more", last);
    if (span.low == -VALUE_MAX)
        return g_strdup_printf(stops_short           ? "under %s"
                               : context.is_distance ? "up to %s"
                                                     : "%s or less",
                               last);
    g_autofree char *first = numbers_text(context.scale, span.low);
    return g_strdup_printf(stops_short ? "%s to under %s" : "%s to %s", first, last);
}

static char *one_of_numbers(WordingContext context, const Expr *subject, const Expr *test, bool holds)
{
    char *place =
        test->span_count == 1 ? wording_measure_test(context, subject, *test->spans, false, holds) : NULL;
    if (place)
        return place;
    context.is_distance = wording_is_distance(context.rules, subject);
    context.scale = subject->choice;
    g_autofree char *name = wording_operand(context, subject, PRECEDENCE_OR);
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < test->span_count; i++)
        g_ptr_array_add(parts, context.prose && test->name_count == test->span_count &&
                                       !strpbrk(test->names[i], G_CSET_a_2_z)
                                   ? g_strdup(test->names[i])
                               : subject->type == TYPE_DICE
                                   ? names_value_id(context.rules, TYPE_DICE, -1, test->spans[i].low)
                                   : span_words(context, test->spans[i]));
    g_autofree char *list = text_list(text_vector(parts), "or");
    bool terse = holds && !strchr(name, ' ') && strchr(list, ' ');
    return g_strdup_printf("%s%s%s %s%s", name, terse ? "" : " ", terse ? "" : wording_is(context, name),
                           holds ? "" : "not ", list);
}

static char *one_of(WordingContext context, const Expr *subject, const Expr *test, bool holds)
{
    if (subject->type == TYPE_FLAG)
        return wording_condition(context, subject,
                                 holds == (test->span_count > 0 && test->spans[0].high >= 1));
    return (subject->type == TYPE_CHOICE ? one_of_options : one_of_numbers)(context, subject, test, holds);
}

/* "the enemy retreats 1 hex or more", for `foe.took.retreat`. NULL for any other subject. */
static char *has_befallen(WordingContext context, const Expr *subject)
{
    const Expr *took = subject->kind == EXPR_VIEW ? subject->z : subject;
    const Effect *effect = took->kind == EXPR_TOOK ? &context.rules->effects[took->index] : NULL;
    if (!effect || effect->quiet || !context.prose)
        return NULL;
    g_autofree char *words = wording_effects(context, &(Expr){.kind = EXPR_EFFECT,
                                                              .type = TYPE_EFFECTS,
                                                              .index = took->index,
                                                              .x = took == subject ? NULL : subject->x});
    return g_strconcat(words, strchr(effect->label, '#') ? " or more" : "", NULL);
}

static char *against_figure(WordingContext context, const Expr *subject, ExprKind comparison, int figure)
{
    Span span = operator_span(comparison, figure);
    char *befallen = comparison == EXPR_GREATER && figure == 0 ? has_befallen(context, subject) : NULL;
    if (befallen)
        return befallen;
    if (subject->type != TYPE_NUMBER || (comparison != EXPR_LESS && comparison != EXPR_GREATER))
        return one_of(context, subject, &(Expr){.spans = &span, .span_count = 1}, comparison != EXPR_UNEQUAL);
    char *place = wording_measure_test(context, subject, span, true, true);
    if (place)
        return place;
    context.is_distance = wording_is_distance(context.rules, subject);
    g_autofree char *name = wording_operand(context, subject, PRECEDENCE_OR);
    context.scale = subject->choice;
    g_autofree char *limit = wording_figure(context, figure);
    bool terse = !strchr(name, ' ');
    return g_strdup_printf("%s%s%s %s %s", name, terse ? "" : " ", terse ? "" : wording_is(context, name),
                           comparison == EXPR_LESS ? "under" : "over", limit);
}

static bool is_roll(WordingContext context, const Expr *expr)
{
    return context.prose && expr->kind == EXPR_STEP &&
           strcmp(context.prose->step_names[expr->index], "roll") == 0;
}

static char *comparison(WordingContext context, const Expr *expr, bool holds)
{
    ExprKind kind = holds ? expr->kind : operators[expr->kind].opposite;
    int figure = 0;
    if (wording_is_figure(context.rules, expr->y, &figure))
        return against_figure(context, expr->x, kind, figure);
    if (wording_is_figure(context.rules, expr->x, &figure))
        return against_figure(context, expr->y, operators[kind].mirror, figure);
    context.is_distance =
        wording_is_distance(context.rules, expr->x) || wording_is_distance(context.rules, expr->y);
    bool is_mirrored = (expr->x->kind == EXPR_IF && expr->y->kind != EXPR_IF) || is_roll(context, expr->y);
    g_autofree char *x = wording_operand(context, is_mirrored ? expr->y : expr->x, PRECEDENCE_OR);
    g_autofree char *y = wording_operand(context, is_mirrored ? expr->x : expr->y, PRECEDENCE_OR);
    kind = is_mirrored ? operators[kind].mirror : kind;
    if (expr->x->type == TYPE_LIST)
        return g_strdup_printf("%s is %s%s", x, kind == EXPR_EQUAL ? "" : "not ", y);
    g_autoptr(GString) form = g_string_new(operators[kind].words);
    g_string_replace(form, "is", wording_is(context, x), 1);
    if (context.prose && strchr(x, ','))
        g_string_replace(form, "%s ", "%s, ", 1);
    return g_strdup_printf(form->str, x, y);
}

/* Whether the expression, once any "not" is carried down, needs all its parts (1), any (0), or has none (-1).
 */
static int junction_of(const Expr *expr, bool holds)
{
    if (expr->kind == EXPR_NOT)
        return junction_of(expr->x, !holds);
    return expr->kind == EXPR_AND || expr->kind == EXPR_OR ? (expr->kind == EXPR_AND) == holds : -1;
}

typedef struct {
    const Expr *expr;
    bool holds;
} Test;

static void gather(const Expr *expr, bool holds, bool all, GArray *tests)
{
    if (expr->kind == EXPR_NOT) {
        gather(expr->x, !holds, all, tests);
    } else if (junction_of(expr, holds) == all) {
        gather(expr->x, holds, all, tests);
        gather(expr->y, holds, all, tests);
    } else {
        g_array_append_vals(tests, &(Test){expr, holds}, 1);
    }
}

static int members_first(gconstpointer left, gconstpointer right)
{
    const char *x = *(const char *const *)left, *y = *(const char *const *)right;
    return (g_str_has_prefix(x, wording_self) || g_str_has_prefix(x, "the enemy ")) -
           (g_str_has_prefix(y, wording_self) || g_str_has_prefix(y, "the enemy "));
}

/* The caller unrefs the words for each part. `nested` is set if any has parts of its own. */
static GPtrArray *word_parts(WordingContext context, const Expr *expr, bool holds, bool all, bool *nested)
{
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(Test));
    gather(expr, holds, all, tests);
    GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
    const Test *end = (const Test *)tests->data + tests->len;
    for (const Test *test = (const Test *)tests->data; test < end; test++) {
        bool may_pair = all && test + 1 < end && test[0].holds && test[1].holds;
        char *line = may_pair ? wording_straight_line(context, test[0].expr, test[1].expr) : NULL;
        g_autofree char *words = line ? line : wording_condition(context, test->expr, test->holds);
        bool compound = junction_of(test->expr, test->holds) >= 0;
        const char *form = !compound || !all ? "%s" : strchr(words, ';') ? "(%s)" : "either %s";
        g_ptr_array_add(parts, g_strdup_printf(form, words));
        *nested |= compound;
        test += line != NULL;
    }
    /* A member's facts have no subject, and would borrow that of anything before them. */
    if (context.owner == wording_self)
        g_ptr_array_sort(parts, members_first);
    return parts;
}

/* "it is near and it is in sight" needs its subject once. Returns how much of `part` to pass over. */
static size_t repeated_subject(const char *before, const char *part)
{
    static const char *const subjects[] = {"it is ", "the enemy is ", "this unit is "};
    for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++)
        if (g_str_has_prefix(before, subjects[i]) && g_str_has_prefix(part, subjects[i]))
            return g_str_has_prefix(before + strlen(subjects[i]), "not ") ? 0 : strlen(subjects[i]);
    return 0;
}

/* A comma closes off a part that has an "or" of its own, and "against" needs nothing before it. */
static const char *separator(const char *before, const char *after, bool all, bool nested, bool last)
{
    bool open = strstr(before, " or ") || strstr(before, " nor ") || strchr(before, ',');
    if (!all)
        return nested                                               ? "; or "
               : open || (last && g_str_has_prefix(before, "not ")) ? ", or "
               : last                                               ? " or "
                                                                    : ", ";
    if (g_str_has_prefix(after, "against ") && !g_str_has_prefix(before, "against ") &&
        !g_str_has_prefix(before, "either ") && !g_str_has_prefix(before, "enemy "))
        return open || g_str_has_prefix(before, "not ") ? ", " : " ";
    bool negative = g_str_has_prefix(before, "not ") && !g_str_has_prefix(after, "not ");
    return !last ? ", " : open || negative || strstr(after, " or ") ? ", and " : " and ";
}

static char *junction(WordingContext context, const Expr *expr, bool holds)
{
    bool all = junction_of(expr, holds), nested = false;
    g_autoptr(GPtrArray) parts = word_parts(context, expr, holds, all, &nested);
    GString *words = g_string_new(parts->pdata[0]);
    for (guint i = 1; i < parts->len; i++) {
        const char *before = parts->pdata[i - 1], *part = parts->pdata[i];
        bool last = i + 1 == parts->len || (all && g_str_has_prefix(parts->pdata[i + 1], "against "));
        g_string_append_printf(words, "%s%s", separator(before, part, all, nested, last),
                               part + (nested && !all ? 0 : repeated_subject(before, part)));
    }
    return g_string_free(words, FALSE);
}

/* "any of its units is destroyed"; NULL if the condition is not one that can follow such a subject. */
static char *any_member(WordingContext context, const Expr *expr, bool holds, bool several)
{
    g_autofree char *list = wording_list(context, expr->x);
    context.owner = context.owner ? context.owner : wording_self;
    g_autofree char *test = wording_condition(context, expr->z, true);
    g_autofree char *subject =
        g_strconcat(several ? holds ? "any of " : "none of "
                    : holds ? ""
                            : "no ",
                    (several || holds) && without_article(list) == list ? "the " : "", list, NULL);
    g_autofree char *clause = wording_prose_members(subject, test, "", false);
    return g_str_has_prefix(clause + strlen(subject), " for which") ? NULL : g_steal_pointer(&clause);
}

static char *presence(WordingContext context, const Expr *expr, bool holds)
{
    const Expr *x = expr->x;
    g_autofree char *owner = NULL;
    if (x->kind == EXPR_VIEW && !x->y && !expr->z)
        return presence(wording_view(context, x->x, &owner), &(Expr){.kind = expr->kind, .x = x->z}, holds);
    if (context.prose && x->kind == EXPR_TABLE && context.rules->tables[x->index].field_count == 1) {
        g_autofree char *table = wording_value(context, x);
        return g_strdup_printf("%s has %s entry for it", table, holds ? "an" : "no");
    }
    const Role *role = x->kind == EXPR_ROLE ? &context.rules->roles[x->index] : NULL;
    bool several =
        x->type == TYPE_LIST && (!role || role->max > 1) && x->kind != EXPR_PARTY && x->kind != EXPR_PICK;
    bool is_own =
        x->type == TYPE_LIST ? role != NULL : operators[x->kind].class == CLASS_NAME && x->kind != EXPR_VIEW;
    char *clause = context.prose && expr->z ? any_member(context, expr, holds, several) : NULL;
    if (clause)
        return clause;
    Expr filter = {.kind = EXPR_FILTER, .type = TYPE_LIST, .x = x, .z = expr->z};
    g_autofree char *what = wording_value(
        is_own && !expr->z
            ? (WordingContext){.rules = context.rules, .procedure = context.procedure, .prose = context.prose}
            : context,
        expr->z ? &filter : x);
    const char *noun = without_article(what);
    const char *article = !holds ? "no "
                          : g_str_has_suffix(noun, "s") || (several && (expr->z || !role || role->engine))
                              ? ""
                          : strchr("aeiouAEIOU", *noun) && !g_str_has_prefix(noun, "uni") ? "an "
                                                                                          : "a ";
    if (is_own && !expr->z)
        return said_of(context, g_strdup_printf("has %s%s", article, noun));
    return g_strdup_printf("there %s %s%s", several ? "are" : "is", article, noun);
}

static char *viewed(WordingContext context, const Expr *expr, bool holds)
{
    char *place = wording_measure_flag(context, expr, holds);
    if (place)
        return place;
    g_autofree char *owner = NULL;
    g_autofree char *words = wording_condition(wording_view(context, expr->x, &owner), expr->z, holds);
    bool is_plain = !expr->y || (context.prose && !expr->x && expr_is_party(expr->y, PARTY_IT));
    g_autofree char *other = is_plain ? NULL : wording_list(context, expr->y);
    return other ? g_strdup_printf("%s (towards %s)", words, other) : g_steal_pointer(&words);
}

static char *conditional(WordingContext context, const Expr *expr, bool holds)
{
    g_autofree char *x = wording_condition(context, expr->x, expr->kind == EXPR_IF || holds);
    g_autofree char *y = wording_condition(context, expr->y, holds);
    g_autofree char *z = expr->z ? wording_condition(context, expr->z, holds) : NULL;
    return z ? g_strdup_printf("(if %s, %s; otherwise %s)", x, y, z)
             : g_strdup_printf("%s (or else %s)", x, y);
}

char *wording_condition(WordingContext context, const Expr *expr, bool holds)
{
    context.is_distance = false;
    switch (expr->kind) {
    case ANY_COMPARISON:
        return comparison(context, expr, holds);
    case EXPR_LITERAL:
        return g_strdup((expr->value == 1) == holds ? "always" : "never");
    case EXPR_NOT:
        return wording_condition(context, expr->x, !holds);
    case EXPR_AND:
    case EXPR_OR:
        return junction(context, expr, holds);
    case EXPR_IN:
    case EXPR_NOT_IN:
        return one_of(context, expr->x, expr, holds == (expr->kind == EXPR_IN));
    case EXPR_HAS:
    case EXPR_ANY:
        return presence(context, expr, holds);
    case EXPR_VIEW:
        return viewed(context, expr, holds);
    case EXPR_FACT:
    case EXPR_STEP:
    case EXPR_TABLE:
        return flag(context, expr, holds);
    case EXPR_IF:
    case EXPR_FIRST:
    case EXPR_LEAST:
    case EXPR_MOST:
    case ANY_ARITHMETIC:
        return conditional(context, expr, holds);
    case EXPR_CONSTANT: /* None of these is ever a flag. */
    case EXPR_SUM:
    case EXPR_TOOK:
    case EXPR_AMOUNT:
    case EXPR_COUNT:
    case EXPR_TOTAL:
    case ANY_LIST:
    case ANY_EFFECTS:
        break;
    }
    return g_strdup(holds ? "it holds" : "it does not hold");
}

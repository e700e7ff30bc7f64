#include "odds/chart.h"

#include "base/text.h"
#include "odds/summary.h"
#include "rules/names.h"

#include <string.h>

void chart_clear(Chart *chart)
{
    for (size_t i = 0; i < G_N_ELEMENTS(chart->varied); i++) {
        g_free(chart->varied[i].name);
        ints_clear(&chart->varied[i].values);
    }
    if (chart->cells)
        g_ptr_array_unref(chart->cells);
    *chart = (Chart){0};
}

static char *add_values(Varied *varied, gint64 low, gint64 high, int step)
{
    for (gint64 value = low; value <= high; value += step) {
        if (ints_has(&varied->values, (int)value))
            continue;
        if (varied->values.count == CHART_MAX_VALUES)
            return g_strdup_printf(
                "%s would take more than the limit of %d values: list those that you want, or give "
                "a range and a step, as in --vary %s=%d..%d/10",
                varied->name, CHART_MAX_VALUES, varied->name, (int)low, (int)MIN(high, low + 100));
        ints_add(&varied->values, (int)value);
    }
    return NULL;
}

static char *add_range(Varied *varied, const Ruleset *rules, const char *text)
{
    const Fact *fact = &rules->facts[varied->fact];
    g_auto(GStrv) stepped = g_strsplit(text, "/", 2);
    g_auto(GStrv) ends = g_strsplit(stepped[0], "..", 2);
    int low = fact->min;
    int high = fact->type == TYPE_FLAG ? 1 : fact->max;
    int step = 1;
    if (!ends[0] || !ends[1] || (stepped[1] && (!text_to_int(stepped[1], &step) || step < 1)))
        return g_strdup_printf("'%s' is not a range: write it as in 2..6, or 100..600/50 for steps of 50",
                               text);
    char *fault = *ends[0] ? names_read_value(rules, fact, ends[0], &low) : NULL;
    if (!fault && *ends[1])
        fault = names_read_value(rules, fact, ends[1], &high);
    if (!fault && low > high)
        fault = g_strdup_printf("the range '%s' runs backwards", text);
    return fault ? fault : add_values(varied, low, high, step);
}

static char *add_item(Varied *varied, const Ruleset *rules, const char *text)
{
    const Fact *fact = &rules->facts[varied->fact];
    if (strstr(text, ".."))
        return add_range(varied, rules, text);
    int class = NAMES_FIND(fact->classes, fact->class_count, text);
    int value = 0;
    char *fault = class < 0 ? names_read_value(rules, fact, text, &value) : NULL;
    if (class < 0)
        return fault ? fault : add_values(varied, value, value, 1);
    for (int i = 0; !fault && i < fact->classes[class].option_count; i++)
        fault = add_values(varied, fact->classes[class].options[i], fact->classes[class].options[i], 1);
    return fault;
}

static bool is_one_for_both(const Fact *fact)
{
    return fact->of == OF_PAIR || fact->of == OF_BATTLE;
}

static char *check_free(const Chart *chart, const Scene *scene, const Varied *varied)
{
    bool shared = is_one_for_both(&chart->rules->facts[varied->fact]);
    if (varied > chart->varied && chart->varied->fact == varied->fact &&
        (shared || chart->varied->entity == varied->entity))
        return g_strdup_printf("%s is varied twice", varied->name);
    for (guint i = 0; i < scene->givens->len; i++) {
        const Given *given = &g_array_index(scene->givens, Given, i);
        if (given->fact == varied->fact && (given->entity == varied->entity || given->entity == NOBODY))
            return g_strdup_printf("%s is both given and varied: leave one out", varied->name);
    }
    return NULL;
}

char *chart_vary(Chart *chart, Scene *scene, const char *text)
{
    const Ruleset *rules = chart->rules = scene->world.rules;
    Varied *varied = &chart->varied[chart->varied_count];
    g_autofree char *path = text_plain(text);
    char *list = strchr(path, '=');
    if (list)
        *list++ = '\0';
    char *fault = scene_find_fact(scene, path, &varied->entity, &varied->fact);
    if (fault)
        return fault;
    chart->varied_count++;
    const Fact *fact = &rules->facts[varied->fact];
    varied->name = is_one_for_both(fact) && varied->entity <= SCENE_B
                       ? g_strdup(fact->id)
                       : g_strdup_printf("%s.%s", (char *)scene->names->pdata[varied->entity], fact->id);
    if (fact->type == TYPE_DICE)
        return g_strdup_printf("%s is worked out by the rules and cannot be varied", varied->name);
    fault = check_free(chart, scene, varied);
    g_auto(GStrv) items = text_words(list ? g_strdelimit(list, ",|", ' ') : "..");
    for (char **item = items; *item && !fault; item++)
        fault = add_item(varied, rules, *item);
    if (!fault && varied->values.count == 0)
        fault = g_strdup_printf("%s is given no values to take", varied->name);
    return fault;
}

static int column_count(const Chart *chart)
{
    return chart->varied_count == 2 ? chart->varied[1].values.count : 1;
}

char *chart_fill(Chart *chart, Scene *scene, const Question *question, Budget *budget)
{
    chart->cells = g_ptr_array_new_with_free_func((GDestroyNotify)odds_free);
    bool answered = false;
    for (int cell = 0; cell < chart->varied[0].values.count * column_count(chart); cell++) {
        const int places[] = {cell / column_count(chart), cell % column_count(chart)};
        for (int i = 0; i < MIN(chart->varied_count, 2); i++) {
            const Varied *varied = &chart->varied[i];
            scene->world.set(&scene->world, varied->entity, NOBODY, varied->fact,
                             varied->values.items[places[i]]);
        }
        Odds *odds = odds_new(question, budget);
        g_ptr_array_add(chart->cells, odds);
        chart->missing = odds->missing;
        if (odds->status == ODDS_MISSING)
            return scene_trouble_text(scene, &odds->missing);
        if (odds->status == ODDS_TOO_LARGE)
            return g_strdup(odds->reason);
        answered = answered || odds->status == ODDS_ANSWERED;
    }
    return answered ? NULL
                    : g_strdup_printf("not allowed in any case; in the first, %s",
                                      chart_cell(chart, 0, 0)->reason);
}

const Odds *chart_cell(const Chart *chart, int row, int column)
{
    return chart->cells->pdata[row * column_count(chart) + column];
}

static int gravest_first(gconstpointer left, gconstpointer right, gpointer data)
{
    const Measure *x = left;
    const Measure *y = right;
    const Effect *effects = ((const Ruleset *)data)->effects;
    int order = (strcmp(y->party, "b") == 0) - (strcmp(x->party, "b") == 0);
    order = order ? order : strcmp(x->party, y->party);
    order = order ? order : (y->effect == EFFECT_DESTROYED) - (x->effect == EFFECT_DESTROYED);
    order = order ? order : effects[y->effect].severity - effects[x->effect].severity;
    return order ? order : x->effect - y->effect;
}

static void add_measure(GArray *measures, Measure measure)
{
    for (guint i = 0; i < measures->len; i++) {
        const Measure *known = &g_array_index(measures, Measure, i);
        if (known->effect == measure.effect && strcmp(known->party, measure.party) == 0)
            return;
    }
    g_array_append_val(measures, measure);
}

GArray *chart_measures(const Chart *chart)
{
    GArray *measures = g_array_new(FALSE, FALSE, sizeof(Measure));
    for (guint cell = 0; cell < chart->cells->len; cell++) {
        const Odds *odds = chart->cells->pdata[cell];
        for (const Outcome *outcome = odds->outcomes; outcome < odds->outcomes + odds->outcome_count;
             outcome++)
            for (const Total *total = outcome->totals; total < outcome->totals + outcome->total_count;
                 total++)
                add_measure(measures,
                            (Measure){odds->names->pdata[total->party], total->effect, {1, VALUE_MAX}});
    }
    g_array_sort_with_data(measures, gravest_first, (gpointer)chart->rules);
    return measures;
}

static bool read_amounts(const char *text, Span *amounts)
{
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    if (!ends[0])
        return false;
    const char *high = ends[1] ? ends[1] : ends[0];
    *amounts = (Span){0, VALUE_MAX};
    return (!*ends[0] || text_to_int(ends[0], &amounts->low)) &&
           (!*high || text_to_int(high, &amounts->high)) && amounts->low >= 0 &&
           amounts->low <= amounts->high;
}

char *measure_read(Measure *measure, Scene *scene, const char *text)
{
    const Ruleset *rules = scene->world.rules;
    g_autofree char *path = text_plain(text);
    char *amounts = strchr(path, '=');
    if (amounts)
        *amounts++ = '\0';
    int entity = NOBODY;
    const char *name = NULL;
    guint members = scene->names->len;
    char *fault = scene_find_entity(scene, path, &entity, &name);
    if (fault)
        return fault;
    if (scene->names->len > members)
        return g_strdup_printf("%s is not in this engagement: give it a fact",
                               (char *)scene->names->pdata[entity]);
    *measure = (Measure){
        scene->names->pdata[entity], NAMES_FIND(rules->effects, rules->effect_count, name), {1, VALUE_MAX}};
    if (measure->effect < 0) {
        g_autofree const char **known = NAMES_ALL(rules->effects, rules->effect_count);
        g_autofree char *hint = names_hint(name, known);
        return g_strdup_printf("%s has no effect '%s'%s", rules->id, name, hint);
    }
    if (name == path)
        return g_strdup_printf("say whose it is: a.%s or b.%s", name, name);
    if (rules->effects[measure->effect].quiet)
        return g_strdup_printf("'%s' is only book-keeping, and is left out of the odds", name);
    if (amounts && !read_amounts(amounts, &measure->amounts))
        return g_strdup_printf("'%s' is not an amount: write it as in %s=2, or %s=2.. for 2 or more", amounts,
                               path, path);
    return NULL;
}

/* A party that is destroyed has suffered nothing else, not even an amount of 0. */
static bool happens(const Measure *measure, const Odds *odds, const Outcome *outcome)
{
    int amount = 0;
    for (const Total *total = outcome->totals; total < outcome->totals + outcome->total_count; total++) {
        if (strcmp(odds->names->pdata[total->party], measure->party) != 0)
            continue;
        if (total->effect == measure->effect)
            amount = total->amount;
        else if (total->effect == EFFECT_DESTROYED)
            return false;
    }
    return !outcome->refusal && amount >= measure->amounts.low && amount <= measure->amounts.high;
}

void measure_weight(const Measure *measure, const Odds *odds, mpz_ptr weight)
{
    mpz_set_ui(weight, 0);
    for (const Outcome *outcome = odds->outcomes; outcome < odds->outcomes + odds->outcome_count; outcome++)
        if (happens(measure, odds, outcome))
            mpz_add(weight, weight, outcome->weight);
}

static char *amounts_text(Span amounts, const char *single, const char *open, const char *between)
{
    if (amounts.low == 1 && amounts.high == VALUE_MAX)
        return g_strdup("");
    if (amounts.low == amounts.high || amounts.high == VALUE_MAX)
        return g_strdup_printf("%s%d%s", single, amounts.low, amounts.high == VALUE_MAX ? open : "");
    return g_strdup_printf("%s%d%s%d", single, amounts.low, between, amounts.high);
}

char *measure_id(const Measure *measure, const Ruleset *rules)
{
    g_autofree char *amounts = amounts_text(measure->amounts, "=", "..", "..");
    return g_strdup_printf("%s.%s%s", measure->party, rules->effects[measure->effect].id, amounts);
}

char *measure_text(const Measure *measure, const Ruleset *rules)
{
    g_autofree char *name = summary_effect_name(&rules->effects[measure->effect]);
    g_autofree char *amounts = amounts_text(measure->amounts, ", ", " or more", " to ");
    return g_strdup_printf("%s: %s%s", measure->party, name, amounts);
}

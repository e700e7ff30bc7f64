/* A unit's figures: those that its rule set names, or else whatever the rules' tables say of such a unit. */
#include "publish/roster/profile_private.h"

#include "base/text.h"
#include "rules/model/names.h"
#include "rules/model/numbers.h"
#include "rules/wording/wording.h"

#include <string.h>

enum { MOST_FROM_A_TABLE = 6, MOST_FOUND = 18, MOST_ON_A_COUNTER = 4 };

typedef struct {
    const Expr *expr;
    int value;
    const Cell *cell; /* that it was read from, or NULL */
    bool is_distance, is_signed;
} Worked;

static char *figure_text(const Profiler *profiler, Worked worked)
{
    const Ruleset *rules = profiler->world.rules;
    const Ruler *ruler = &profiler->view->ruler;
    const Expr *expr = worked.expr;
    bool is_number = expr->type == TYPE_NUMBER && expr->choice != SCALE_RATIO;
    if (is_number && worked.is_distance && ruler->converts)
        return ruler_figure(ruler,
                            worked.value / (expr->choice == SCALE_FRACTION ? (double)FRACTION_PARTS : 1));
    if (worked.cell && worked.cell->value->kind == EXPR_CONSTANT && !worked.is_distance &&
        g_ascii_isupper(*worked.cell->text))
        return g_strdup(worked.cell->text);
    if (worked.cell && numbers_is_notation(worked.cell->text))
        return g_strdup(worked.cell->text);
    int size = is_number ? ABS(worked.value) : worked.value;
    g_autofree char *words = expr->kind == EXPR_FACT
                                 ? names_fact_value(rules, &rules->facts[expr->index], size)
                                 : names_value_label(rules, expr->type, expr->choice, size);
    const char *sign = !is_number ? "" : worked.value < 0 ? "−" : worked.is_signed && size ? "+" : "";
    return g_strconcat(sign, words, worked.is_distance && ruler->converts ? "\u00A0" PIPS : NULL, NULL);
}

/* Takes `text`. The label's first level is the group. */
static UnitFigure *add_figure(Profiler *profiler, GArray *figures, const char *label, char *text, int order)
{
    g_autofree char *measured = profiler_measured(profiler, label);
    if (strstr(measured, PIPS) && g_str_has_suffix(text, "\u00A0" PIPS))
        text[strlen(text) - strlen("\u00A0" PIPS)] = '\0';
    g_auto(GStrv) levels = g_strsplit(*measured ? measured : " ", " / ", -1);
    UnitFigure figure = {
        .group = text_capital(levels[0]), .part = g_strjoinv(", ", levels + 1), .text = text, .order = order};
    g_array_append_val(figures, figure);
    return &g_array_index(figures, UnitFigure, figures->len - 1);
}

/* `column` is as for eval_cell. */
static Worked read_cell(Profiler *profiler, int table, int field, int column)
{
    Eval eval = {.world = &profiler->world};
    const Table *source = &profiler->world.rules->tables[table];
    const Cell *cell = eval_cell(&eval, table, field, &column, profiler_parties(profiler));
    if (!cell || eval.error.kind != EVAL_OK)
        return (Worked){.value = VALUE_NONE};
    return (Worked){cell->value, profiler_value(profiler, cell->value), source->found_fact < 0 ? cell : NULL,
                    source->columns[column].is_distance && source->found_fact < 0,
                    source->columns[column].is_signed};
}

static Worked work_out(Profiler *profiler, const Expr *expr)
{
    Worked worked = expr->kind == EXPR_TABLE
                        ? read_cell(profiler, expr->index, expr->value, -1)
                        : (Worked){.value = profiler_value(profiler, expr),
                                   .is_distance = wording_is_distance(profiler->world.rules, expr)};
    worked.expr = expr;
    return worked;
}

static void add_named(Profiler *profiler, const ProfileItem *item, int order, GArray *figures)
{
    Worked worked = {.is_distance = item->is_distance};
    profiler->world.rows_used = profiler->rows_used;
    char *text = item->says.text ? profiler_say(profiler, item) : NULL;
    if (!item->says.text) {
        worked = work_out(profiler, item->says.pieces->value);
        worked.is_distance |= item->is_distance;
        worked.is_signed |= item->is_signed;
        text = worked.value == VALUE_NONE ? NULL : figure_text(profiler, worked);
    }
    profiler->world.rows_used = NULL;
    if (!text)
        return;
    if (worked.expr && worked.expr->kind == EXPR_FACT && item->premise_count == 0)
        profiler->shown[worked.expr->index] = true;
    UnitFigure *figure = add_figure(profiler, figures, item->label, text, order);
    figure->brief = g_strdup(item->short_label);
    figure->is_distance = worked.is_distance;
    figure->totalled = item->totalled;
    if (item->totalled && worked.expr)
        figure->amount = (gint64)worked.value * (worked.expr->choice == SCALE_FRACTION ? 1 : FRACTION_PARTS);
}

/* It is the unit's own figure if it rests on the unit, and on no enemy. */
static bool add_found(Profiler *profiler, Worked worked, const char *label, int order, GArray *figures)
{
    if (worked.value == VALUE_NONE || !profiler->read_own || profiler->read_foe || figures->len >= MOST_FOUND)
        return false;
    for (int i = 0; i < profiler->states_read.count; i++)
        ints_add_once(&profiler->states_assumed, profiler->states_read.items[i]);
    add_figure(profiler, figures, label, figure_text(profiler, worked), order)->is_distance =
        worked.is_distance;
    return true;
}

/* The named columns of a table of troops need no title once some of them have a heading in common. */
static char *column_label(const Table *table, const Column *column)
{
    bool has_levels = false;
    for (int i = 0; i < table->column_count; i++)
        has_levels |= table->columns[i].heading_count > 1;
    GString *label = g_string_new(has_levels && table->field_count > 1 ? NULL : table->title);
    for (int i = 0; table->column_count > 1 && i < column->heading_count; i++)
        text_append_item(label, i + 1 < column->heading_count ? ": " : " / ", column->headings[i]);
    return g_string_free(label, FALSE);
}

static void find_in_table(Profiler *profiler, int index, int order, GArray *figures)
{
    const Table *table = &profiler->world.rules->tables[index];
    for (int i = 0, found = 0; i < table->column_count && found < MOST_FROM_A_TABLE; i++) {
        const Column *column = &table->columns[i];
        Type type = table->fields[column->field].type;
        profiler_suppose(profiler, NULL);
        if ((type != TYPE_NUMBER && type != TYPE_DICE) ||
            profile_truth(profiler, column->when) == TRUTH_NEVER)
            continue;
        profiler_suppose(profiler, NULL);
        g_autofree char *label = column_label(table, column);
        found += add_found(profiler, read_cell(profiler, index, column->field, i), label, order + i, figures);
    }
}

static void find_in_fact(Profiler *profiler, int index, int order, GArray *figures)
{
    const Fact *fact = &profiler->world.rules->facts[index];
    bool is_given = fact->of == OF_UNIT && profiler->is_kind[index];
    bool is_named = fact->of == OF_DERIVED && strcmp(fact->label, fact->id) != 0;
    if ((fact->type != TYPE_NUMBER && fact->type != TYPE_DICE) || fact->quiet || !(is_given || is_named))
        return;
    Expr name = {.kind = EXPR_FACT, .type = fact->type, .choice = fact->choice, .index = index};
    profiler_suppose(profiler, NULL);
    Worked worked = work_out(profiler, &name);
    if (profiler->read_state || (is_given && worked.value == 0 && fact_fixed_default(fact) == 0) ||
        !add_found(profiler, worked, fact->label, order, figures))
        return;
    profiler->shown[index] = true;
    profiler->world.rows_used = profiler->rows_used;
    profiler_value(profiler, &name);
    profiler->world.rows_used = NULL;
}

/* The first of each group; or, where there are few groups, the first few. */
static void choose_for_counter(GArray *figures)
{
    UnitProfile profile = {.figures = figures};
    guint groups = 0;
    for (guint i = 0; i < figures->len; i += unit_figure_run(&profile, i))
        groups++;
    bool by_group = groups > 2;
    for (guint i = 0, chosen = 0; i < figures->len && chosen < MOST_ON_A_COUNTER; chosen++) {
        UnitFigure *figure = &g_array_index(figures, UnitFigure, i);
        figure->brief = g_strdup(by_group || !*figure->part ? figure->group : figure->part);
        i += by_group ? unit_figure_run(&profile, i) : 1;
    }
}

static void find_figures(Profiler *profiler, GArray *figures)
{
    const Ruleset *rules = profiler->world.rules;
    int order = 0;
    for (int i = 0; i < rules->table_count; order += rules->tables[i++].column_count)
        if (rules->tables[i].on_sheet)
            find_in_table(profiler, i, order, figures);
    for (int i = 0; i < rules->fact_count; i++)
        find_in_fact(profiler, i, order + i, figures);
    choose_for_counter(figures);
}

void profile_add_figures(Profiler *profiler, GArray *figures)
{
    const Profile *profile = &profiler->world.rules->profile;
    bool names_any = false;
    for (int i = 0; i < profile->item_count; i++) {
        const ProfileItem *item = &profile->items[i];
        names_any |= !item->is_special;
        if (!item->is_special && profiler_takes_up(profiler, item))
            add_named(profiler, item, i, figures);
    }
    if (!names_any)
        find_figures(profiler, figures);
}

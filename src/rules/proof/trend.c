#include "rules/proof/proof_private.h"

#include "rules/model/storage.h"
#include "rules/wording/wording.h"

enum { MAX_WARNINGS = 20, MAX_BREAKS = 1000 };

/* Two cells that go the wrong way, and the first case that shows it. */
typedef struct {
    const Cell *from, *to;
    int accept; /* or -1 */
    int at, to_index;
} TrendBreak;

typedef struct {
    Ruleset *rules;
    BoundsCache *cache;
    const Table *table;
    const Trend *trend;
    Axes *axes;
    int axis, case_count;
    const Cell **cells; /* for each case; NULL where the trend says nothing */
    int *accepts;       /* for each case, the first that covers it, or -1 */
    int *faults;        /* for each case, 1 + the break that starts there */
    bool *used;         /* for each accept */
    GArray *breaks;
} TrendCheck;

/* The entry of one of the table's own selectors, for a case of the check's axes, which are at least as fine.
 */
static int select_entry(const TrendCheck *check, const Selector *selector, const int *positions, int at)
{
    int entry = 0;
    for (int i = 0; i < selector->axis_count; i++) {
        const Axis *coarse = &selector->axes[i], *fine = &DIMENSION(check->axes, positions[i])->axis;
        int index = axes_index(check->axes, positions[i], at);
        if (fine->may_be_none && index == fine->count - 1)
            index = coarse->count - 1;
        else if (fine->cut_count && index > 0)
            index = axis_band(coarse, fine->cuts[index - 1]);
        entry = entry * coarse->count + index;
    }
    return selector->entries[entry];
}

static int *find_positions(const TrendCheck *check, const Selector *selector)
{
    int *positions = g_new0(int, selector->axis_count + 1);
    for (int i = 0; i < selector->axis_count; i++)
        positions[i] = axes_find(check->axes, selector->axes[i].value, NULL, 0);
    return positions;
}

static void add_conditions(TrendCheck *check, const TableClaims *claims)
{
    const Table *table = check->table;
    for (int i = 0; i < table->row_count; i++) {
        axes_add(check->axes, table->rows[i].when);
        axes_add(check->axes, table->rows[i].unless);
    }
    for (int i = 0; i < table->column_count; i++)
        if (table->columns[i].field == check->trend->field)
            axes_add(check->axes, table->columns[i].when);
    for (int i = 0; i < claims->impossible_count; i++)
        axes_rule_out(check->axes, claims->impossible[i]);
}

/* Finds the cell of every case. False if there are too many. */
static bool find_cells(TrendCheck *check)
{
    const Table *table = check->table;
    const Trend *trend = check->trend;
    const Selector *columns = &table->fields[trend->field].columns;
    g_autofree int *row_positions = find_positions(check, &table->selector);
    g_autofree int *column_positions = find_positions(check, columns);
    g_autofree int *accepts = g_new0(int, trend->accept_count + 1);
    int when = axes_add(check->axes, trend->when);
    for (int i = 0; i < trend->accept_count; i++)
        accepts[i] = axes_add(check->axes, trend->accepts[i].when);
    check->case_count = axes_finish(check->axes);
    check->cells = g_new0(const Cell *, check->case_count + 1);
    check->accepts = g_new0(int, check->case_count + 1);
    check->faults = g_new0(int, check->case_count + 1);
    for (CaseBlock block = {0}; axes_next(check->axes, &block);) {
        for (int bit = 0, at = block.first; bit < block.count; bit++, at++) {
            int row = select_entry(check, &table->selector, row_positions, at);
            int column = select_entry(check, columns, column_positions, at);
            if ((block.real & block.holds[when]) >> bit & 1 && row != SELECT_IMPOSSIBLE &&
                column != SELECT_IMPOSSIBLE)
                check->cells[at] =
                    row % 2 ? &table->rows[row / 2].instead : &table->rows[row / 2].cells[column];
            check->faults[at] = block.real >> bit & 1 ? FAULT_NONE : FAULT_MOOT;
            check->accepts[at] = -1;
            for (int i = trend->accept_count - 1; i >= 0; i--)
                if (block.holds[accepts[i]] >> bit & 1)
                    check->accepts[at] = i;
        }
    }
    return check->case_count > 0;
}

static void add_break(TrendCheck *check, int from, int to)
{
    int accept = check->accepts[to] >= 0 ? check->accepts[to] : check->accepts[from];
    TrendBreak found = {check->cells[from], check->cells[to], accept, from,
                        axes_index(check->axes, check->axis, to)};
    guint index = 0;
    for (; index < check->breaks->len; index++) {
        const TrendBreak *known = &g_array_index(check->breaks, TrendBreak, index);
        if (known->from == found.from && known->to == found.to && known->accept == accept)
            break;
    }
    if (index == check->breaks->len &&
        (index < MAX_BREAKS || (accept < 0 && index < MAX_BREAKS + MAX_WARNINGS)))
        g_array_append_val(check->breaks, found);
    if (accept >= 0)
        check->used[accept] = true;
    check->faults[from] = (int)index + 1;
}

/* Dice are compared by twice their mean. */
static Bounds worth(const TrendCheck *check, const Cell *cell)
{
    Bounds bounds = bounds_of(check->cache, cell->value);
    if (cell->value->type != TYPE_DICE || bounds.low > bounds.high)
        return bounds;
    int mean = DICE_COUNT(bounds.low) * (DICE_SIDES(bounds.low) + 1) + 2 * DICE_BONUS(bounds.low);
    return bounds.low == bounds.high ? (Bounds){mean, mean, bounds.none}
                                     : (Bounds){-VALUE_MAX, VALUE_MAX, bounds.none};
}

/* Follows the fact through its order from one case. Cells without a value are passed over, and one that is
 * worked out breaks the trend only if all its values would. */
static void follow(TrendCheck *check, int start)
{
    const Trend *trend = check->trend;
    const Axis *axis = &DIMENSION(check->axes, check->axis)->axis;
    int steps = trend->order_count ? trend->order_count : axis->count - axis->may_be_none, last = -1;
    Bounds before = {0};
    for (int step = 0; step < steps; step++) {
        int index =
            trend->order_count ? axes_index_of_value(check->axes, check->axis, trend->order[step]) : step;
        int at = start + index * DIMENSION(check->axes, check->axis)->stride;
        if (!check->cells[at])
            continue;
        Bounds now = worth(check, check->cells[at]);
        if (now.low > now.high)
            continue;
        if (last >= 0 && (trend->falls ? now.low > before.high : now.high < before.low))
            add_break(check, last, at);
        last = at;
        before = now;
    }
}

static char *cell_text(const TrendCheck *check, const Cell *cell)
{
    g_autofree char *source = wording_source(check->rules, cell->value);
    return g_strdup_printf(cell->value->type == TYPE_EFFECTS ? "'%s'" : "%s", source);
}

static char *describe(const TrendCheck *check, const TrendBreak *broken)
{
    g_autofree char *from = cell_text(check, broken->from);
    g_autofree char *to = cell_text(check, broken->to);
    g_autofree char *fact = wording_source(check->rules, check->trend->fact);
    g_autofree char *first =
        axes_describe_index(check->axes, check->axis, axes_index(check->axes, check->axis, broken->at));
    g_autofree char *second = axes_describe_index(check->axes, check->axis, broken->to_index);
    g_autofree int *faults = g_memdup2(check->faults, sizeof(int) * check->case_count);
    g_autofree char *where = axes_describe(check->axes, faults, broken->at, check->axis);
    const char *field = check->table->fields[check->trend->field].id;
    return g_strdup_printf("table '%s%s%s' %s from %s to %s as %s goes from %s to %s%s%s", check->table->id,
                           field ? "." : "", field ? field : "", check->trend->falls ? "rises" : "falls",
                           from, to, fact, first, second, *where ? ", for " : "", where);
}

static void report(TrendCheck *check, Diag *diag)
{
    Ruleset *rules = check->rules;
    const Trend *trend = check->trend;
    g_autoptr(GArray) accepted = g_array_new(FALSE, FALSE, sizeof(AcceptedBreak));
    g_array_append_vals(accepted, rules->accepted, rules->accepted_count);
    for (guint i = 0, warnings = 0; i < check->breaks->len; i++) {
        const TrendBreak *broken = &g_array_index(check->breaks, TrendBreak, i);
        if (broken->accept >= 0) {
            AcceptedBreak known = {storage_take(rules, describe(check, broken)),
                                   trend->accepts[broken->accept].mark};
            g_array_append_val(accepted, known);
        } else if (++warnings <= MAX_WARNINGS) {
            g_autofree char *text = describe(check, broken);
            diag_warning(diag, broken->to->mark.site.line ? broken->to->mark.site : trend->mark.site,
                         "broken trend: %s; mend it, or <accept> it in the <trend>", text);
        } else if (warnings == MAX_WARNINGS + 1) {
            diag_warning(diag, trend->mark.site, "this trend is broken in more than %d places", MAX_WARNINGS);
        }
    }
    if ((int)accepted->len > rules->accepted_count)
        rules->accepted = storage_array(rules, accepted, &rules->accepted_count);
    for (int i = 0; i < trend->accept_count; i++)
        if (!check->used[i] && trend->accepts[i].mark.layer >= rules->layer_count - 1)
            diag_warning(diag, trend->accepts[i].mark.site,
                         "nothing breaks the trend here, so this <accept> can go");
}

void trend_check(Ruleset *rules, BoundsCache *cache, const Table *table, const TableClaims *claims,
                 const Trend *trend, Diag *diag)
{
    g_autoptr(Axes) axes = axes_new(rules, cache);
    g_autoptr(GArray) breaks = g_array_new(FALSE, FALSE, sizeof(TrendBreak));
    g_autofree bool *used = g_new0(bool, trend->accept_count + 1);
    TrendCheck check = {.rules = rules,
                        .cache = cache,
                        .table = table,
                        .trend = trend,
                        .axes = axes,
                        .used = used,
                        .breaks = breaks};
    add_conditions(&check, claims);
    check.axis = axes_find(axes, trend->fact, trend->order, trend->order_count);
    if (check.axis < 0) {
        g_autofree char *fact = wording_source(rules, trend->fact);
        diag_warning(diag, trend->mark.site,
                     "this trend checks nothing: no row or column of table '%s' tests '%s' itself", table->id,
                     fact);
        return;
    }
    if (!find_cells(&check))
        diag_warning(diag, trend->mark.site, "this trend is not checked: it has more than 1,000,000 cases");
    for (int at = 0; at < check.case_count; at++)
        if (axes_index(axes, check.axis, at) == 0)
            follow(&check, at);
    if (check.case_count)
        report(&check, diag);
    g_free(check.cells);
    g_free(check.accepts);
    g_free(check.faults);
}

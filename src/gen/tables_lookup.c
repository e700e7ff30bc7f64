/* One C function for each column name of a table, and one for each sum. */
#include "gen/tables_private.h"
#include "rules/wording/wording.h"

#include <string.h>

enum { ENTRIES_A_LINE = 20 };

static void free_input(gpointer input)
{
    g_free(((Input *)input)->source);
    g_free(input);
}

/* `part` is a Field or a Sum. */
static CFunction *add_function(CWriter *writer, const void *part, Site site, bool takes_struct)
{
    CFunction *function = g_new(CFunction, 1);
    *function = (CFunction){.name = tables_symbol(writer, part),
                            .site = site,
                            .takes_struct = takes_struct,
                            .inputs = g_ptr_array_new_with_free_func(free_input),
                            .inputs_by_source = g_hash_table_new(g_str_hash, g_str_equal),
                            .names = c_names_new(takes_struct ? NULL : writer->names),
                            .body = g_string_new(NULL)};
    g_hash_table_insert(writer->functions, (gpointer)part, function);
    return function;
}

void tables_free_function(gpointer data)
{
    CFunction *function = data;
    g_hash_table_unref(function->inputs_by_source);
    g_ptr_array_unref(function->inputs);
    c_names_free(function->names);
    g_string_free(function->body, TRUE);
    g_free(function);
}

static int own_then_foes(gconstpointer left, gconstpointer right)
{
    const Input *x = *(const Input *const *)left, *y = *(const Input *const *)right;
    return x->of_foe != y->of_foe ? x->of_foe - y->of_foe : g_ascii_strcasecmp(x->source, y->source);
}

/* Puts the inputs in an order that does not hang on that of the rows. True if some had to be renamed, in
 * which case the body is emptied, to be written again. */
static bool settle_inputs(CWriter *writer, CFunction *function)
{
    g_ptr_array_sort(function->inputs, own_then_foes);
    if (function->failure || !c_names_settle(function->names, function->takes_struct ? writer->diag : NULL))
        return false;
    g_string_truncate(function->body, 0);
    function->work = 0;
    return true;
}

static void put_origin(GString *out, const char *words, Site site)
{
    g_autofree char *file = g_path_get_basename(site.file ? site.file : "");
    c_text_comment(out, "%s (%s:%d)", words, file, site.line);
    g_string_append_c(out, '\n');
}

static void put_axis(CWriter *writer, CFunction *function, const char *name, const Axis *axis)
{
    GString *body = function->body;
    Type type = axis->value->type;
    bool listed = type == TYPE_FLAG || type == TYPE_CHOICE;
    g_string_append_printf(body, "    %s = %s(%s, ", name,
                           tables_helper(function, listed ? HELPER_BY_OPTION : HELPER_BY_NUMBER), name);
    (type == TYPE_FLAG ? tables_condition : tables_value)(writer, function, body, axis->value);
    if (!listed)
        g_string_append(body, axis->cut_count ? ", (const int[]){" : ", 0");
    for (int i = 0; i < axis->cut_count; i++)
        g_string_append_printf(body, "%d%s", axis->cuts[i], i + 1 < axis->cut_count ? ", " : "}");
    g_string_append_printf(body, ", %d, %d);\n", listed ? axis->count - axis->may_be_none : axis->cut_count,
                           axis->may_be_none);
}

/* Leaves in the variable `name` what `renumber` (which may be NULL) makes of the selector's entry, or -1. */
static void put_selector(CWriter *writer, CFunction *function, const char *name, const Selector *selector,
                         const int *renumber)
{
    GString *body = function->body;
    g_string_append_printf(body, "    static const int %ss[] = {", name);
    for (int i = 0; i < selector->entry_count; i++) {
        int entry = selector->entries[i];
        bool starts_line = selector->entry_count > ENTRIES_A_LINE && i % ENTRIES_A_LINE == 0;
        if (renumber && entry != SELECT_IMPOSSIBLE)
            entry = renumber[entry];
        if (i > 0)
            g_string_append(body, starts_line ? "," : ", ");
        g_string_append_printf(body, starts_line ? "\n        %d" : "%d",
                               entry == SELECT_IMPOSSIBLE ? -1 : entry);
    }
    g_string_append_printf(body, "};\n    long %s = 0;\n", name);
    for (int i = 0; i < selector->axis_count; i++)
        put_axis(writer, function, name, &selector->axes[i]);
    g_string_append_printf(body, "    %s = %s < 0 ? -1 : %ss[%s];\n", name, name, name, name);
}

static bool is_fixed(const Expr *expr)
{
    return expr->type != TYPE_EFFECTS && (expr->kind == EXPR_LITERAL || expr->kind == EXPR_CONSTANT);
}

/* The columns of one field of a table, numbered from 0. */
typedef struct {
    const Table *table;
    bool gives_effects;
    int *columns;
    int count;
} FieldColumns;

static void put_row_origin(const CWriter *writer, GString *out, const Row *row)
{
    g_autofree char *words = wording_row(writer->rules, row);
    put_origin(out, row->hidden ? "outside every range" : words, row->mark.site);
}

static void put_cells(CWriter *writer, CFunction *function, const FieldColumns *part)
{
    const Table *table = part->table;
    GString *body = function->body;
    g_string_append_printf(body, "    static const int cells[][%d] = {\n", part->count);
    for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
        for (int i = 0; i < part->count; i++) {
            const Expr *value = row->cells[part->columns[i]].value;
            g_string_append(body, i ? ", " : "        {");
            if (is_fixed(value))
                tables_value(writer, function, body, value);
            else
                g_string_append_c(body, '0');
        }
        put_row_origin(writer, g_string_append(body, "}, "), row);
    }
    g_string_append(body, "    };\n");
}

static void put_case(CWriter *writer, CFunction *function, const FieldColumns *part, int number,
                     const Row *row, const Expr *value)
{
    GString *body = function->body;
    g_string_append_printf(body, "    case %d:", number);
    if (part->gives_effects) {
        int most = tables_effects(writer, function, body, value);
        function->most_effects = MAX(function->most_effects, most);
    } else {
        tables_value(writer, function, g_string_append(body, " return "), value);
    }
    put_row_origin(writer, g_string_append(body, part->gives_effects ? " break; " : "; "), row);
}

/* Cells that are worked out, and exceptions. */
static void put_cases(CWriter *writer, CFunction *function, const FieldColumns *part)
{
    GString *body = function->body;
    size_t start = body->len;
    g_string_append_printf(body, "    switch (row * %d + column) {\n", part->count);
    size_t opened = body->len;
    for (int entry = 0; entry < 2 * part->table->row_count; entry++) {
        const Row *row = &part->table->rows[entry / 2];
        for (int i = 0; i < part->count && (entry % 2 == 0 || row->unless); i++) {
            const Expr *value = entry % 2 ? row->instead.value : row->cells[part->columns[i]].value;
            if (entry % 2 || !is_fixed(value))
                put_case(writer, function, part, entry * part->count + i, row, value);
        }
    }
    if (body->len == opened)
        g_string_truncate(body, start);
    else
        g_string_append(body, "    }\n");
}

static const char *invalid(bool gives_effects)
{
    return gives_effects ? "        return ($_effect_list){.count = @_INVALID};\n"
                         : "        return @_INVALID;\n";
}

static void put_shift(CWriter *writer, CFunction *function, const FieldColumns *part)
{
    GString *body = function->body;
    g_string_append_printf(body, "    column = column < 0 ? -1 : %s(calculate(calculate((int)column, '+', ",
                           tables_helper(function, HELPER_CALCULATE));
    tables_value(writer, function, body, part->table->shift);
    g_string_append_printf(body, "), '>', 0), '<', %d);\n", part->count - 1);
}

static void put_lookup(CWriter *writer, CFunction *function, const Table *table, int field)
{
    g_autofree int *columns = g_new0(int, table->column_count);
    g_autofree int *places = g_new0(int, table->column_count);
    FieldColumns part = {table, table->fields[field].type == TYPE_EFFECTS, columns, 0};
    for (int i = 0; i < table->column_count; i++) {
        places[i] = part.count;
        if (table->columns[i].field == field)
            columns[part.count++] = i;
    }
    if (!part.gives_effects)
        put_cells(writer, function, &part);
    put_selector(writer, function, "row", &table->selector, NULL);
    if (table->fields[field].columns.axis_count)
        put_selector(writer, function, "column", &table->fields[field].columns, places);
    else
        g_string_append(function->body, "    long column = 0;\n");
    if (table->shift)
        put_shift(writer, function, &part);
    g_string_append(function->body, "    if (row < 0 || column < 0)\n");
    tables_put(writer, function->body, invalid(part.gives_effects));
    tables_put(writer, function->body,
               part.gives_effects ? "    $_effect_list result = {.count = 0};\n" : "");
    put_cases(writer, function, &part);
    g_string_append(function->body,
                    part.gives_effects ? "    return result;\n" : "    return cells[row / 2][column];\n");
}

/* What an input can be, for the check and for its comment. */
static Span range_of(const CWriter *writer, const Expr *value)
{
    const Fact *facts = writer->rules->facts;
    if (value->type == TYPE_FLAG)
        return (Span){0, 1};
    if (value->type == TYPE_CHOICE)
        return (Span){0, facts[value->choice].option_count - 1};
    if (value->kind == EXPR_FACT && !facts[value->index].is &&
        facts[value->index].min < facts[value->index].max)
        return (Span){facts[value->index].min, facts[value->index].max};
    return (Span){-VALUE_MAX, value->type == TYPE_DICE ? DICE_PACK(DICE_MAX_COUNT + 1, 0, 0) : VALUE_MAX};
}

static char *type_words(const CWriter *writer, Type type, int choice, Span range)
{
    if (type == TYPE_CHOICE)
        return g_strdup_printf("a %s", tables_symbol(writer, &writer->rules->facts[choice]));
    if (choice == SCALE_FRACTION || choice == SCALE_RATIO)
        return g_strdup_printf(choice == SCALE_RATIO ? "a ratio, times %d" : "a number, times %d",
                               choice == SCALE_RATIO ? RATIO_PARTS : FRACTION_PARTS);
    if (type == TYPE_NUMBER && range.high < VALUE_MAX)
        return g_strdup_printf("%d to %d", range.low, range.high);
    return g_strdup(type == TYPE_FLAG      ? "0 or 1"
                    : type == TYPE_DICE    ? "dice"
                    : type == TYPE_EFFECTS ? "effects"
                                           : "a number");
}

static void put_inputs(const CWriter *writer, const CFunction *function, GString *out, const char *mark,
                       const char *last)
{
    for (guint i = 0; i < function->inputs->len; i++) {
        const Input *input = function->inputs->pdata[i];
        g_autofree char *words =
            type_words(writer, input->value->type, input->value->choice, range_of(writer, input->value));
        g_string_append_printf(out, "    int %s%s ", input->name->text,
                               i + 1 < function->inputs->len ? mark : last);
        if (strcmp(input->source, input->name->text) == 0)
            c_text_comment(out, "%s", words);
        else
            c_text_comment(out, "%s: %s", input->source, words);
        g_string_append_c(out, '\n');
    }
}

static void put_definition(CWriter *writer, CFunction *function, bool gives_effects)
{
    GString *out = writer->definitions;
    g_string_append(out, "{\n");
    for (guint i = 0; i < function->inputs->len; i++) {
        const Input *input = function->inputs->pdata[i];
        Span range = range_of(writer, input->value);
        g_string_append_printf(out, "%s%s(", i ? " ||\n        " : "    if (",
                               tables_helper(function, HELPER_OUTSIDE));
        tables_put_input(function, out, input);
        g_string_append_printf(out, ", %d, %d)", range.low, range.high);
    }
    if (function->inputs->len)
        tables_put(writer, g_string_append(out, ")\n"), invalid(gives_effects));
    g_string_append_printf(out, "%s}\n", function->body->str);
    writer->helpers |= function->helpers;
    writer->most_effects = MAX(writer->most_effects, function->most_effects);
}

static bool left_out(CWriter *writer, const CFunction *function, const char *id)
{
    if (!function->failure)
        return false;
    diag_warning(writer->diag, function->site, "'%s' is left out of the C: %s", id, function->failure);
    c_text_comment(g_string_append_c(writer->declarations, '\n'), "%s is left out: %s.", function->name,
                   function->failure);
    g_string_append_c(writer->declarations, '\n');
    return true;
}

const CFunction *tables_function(CWriter *writer, const Table *table, int field)
{
    const Field *asked = &table->fields[field];
    CFunction *function = g_hash_table_lookup(writer->functions, asked);
    if (function)
        return function;
    function = add_function(writer, asked, table->mark.site, false);
    do
        put_lookup(writer, function, table, field);
    while (settle_inputs(writer, function));
    if (left_out(writer, function, table->id))
        return function;
    g_autofree char *gives = type_words(writer, asked->type, asked->choice, (Span){-VALUE_MAX, VALUE_MAX});
    g_autofree char *about = g_strdup_printf("%s%s%s: gives %s", table->title, asked->id ? ", " : "",
                                             asked->id ? asked->id : "", gives);
    g_autoptr(GString) head = g_string_new("\n");
    put_origin(head, about, table->mark.site);
    tables_put(writer, head, asked->type == TYPE_EFFECTS ? "$_effect_list " : "int ");
    g_string_append_printf(head, "%s(%s", function->name, function->inputs->len ? "\n" : "void)");
    g_string_append(writer->declarations, head->str);
    put_inputs(writer, function, writer->declarations, ",", ");");
    g_string_append(writer->declarations, function->inputs->len ? "" : ";\n");
    g_string_append(writer->definitions, head->str);
    put_inputs(writer, function, writer->definitions, ",", ")");
    g_string_append(writer->definitions, function->inputs->len ? "" : "\n");
    put_definition(writer, function, asked->type == TYPE_EFFECTS);
    return function;
}

/* A row over a list needs units that a function cannot see, so the caller supplies what it comes to. */
static void put_term(CWriter *writer, CFunction *function, const Term *term, const Expr *over_list)
{
    GString *body = function->body;
    g_autofree char *words = wording_term(writer->rules, term);
    const Expr *when = over_list ? NULL : term->when, *per = over_list ? NULL : term->per;
    put_origin(g_string_append(body, "    "), words, term->mark.site);
    if (when)
        tables_condition(writer, function, g_string_append(body, "    if ("), when);
    g_string_append(body, when ? ")\n        " : "    ");
    g_string_append_printf(body, "total = %s(total, '+', ", tables_helper(function, HELPER_CALCULATE));
    if (per) {
        tables_value(writer, function, g_string_append(body, "calculate("), per);
        g_string_append(body, ", 'f', 0) == 0 ? 0 : ");
    }
    Expr product = {.kind = EXPR_MULTIPLY, .type = TYPE_NUMBER, .choice = -1, .x = term->add, .y = per};
    tables_value(writer, function, body, over_list ? over_list : per ? &product : term->add);
    g_string_append(body, ");\n");
}

/* `totals` has room for two expressions a row, and must last as long as the inputs are read. */
static void put_terms(CWriter *writer, CFunction *function, const Sum *sum, Expr *totals)
{
    g_string_append(function->body, "    int total = 0;\n");
    for (int i = 0; i < sum->term_count; i++) {
        const Term *term = &sum->terms[i];
        Expr *each = &totals[2 * i], *total = each + 1;
        *each = (Expr){.kind = EXPR_MULTIPLY, .choice = -1, .x = term->add, .y = term->per};
        *total = (Expr){.kind = EXPR_TOTAL,
                        .choice = sum->choice,
                        .x = term->over,
                        .y = term->per ? each : term->add,
                        .z = term->when};
        put_term(writer, function, term, term->over ? total : NULL);
    }
    g_string_append(function->body, "    return total;\n");
}

/* Its argument's type is named under its `terms`, and the defaults under its `term_count`. */
void tables_sum(CWriter *writer, const Sum *sum)
{
    CFunction *function = add_function(writer, sum, sum->mark.site, true);
    g_autofree Expr *totals = g_new0(Expr, 2 * sum->term_count + 1);
    do
        put_terms(writer, function, sum, totals);
    while (settle_inputs(writer, function));
    if (left_out(writer, function, sum->id))
        return;
    const char *type = function->inputs->len ? tables_symbol(writer, &sum->terms) : NULL;
    GString *out = g_string_append_c(writer->declarations, '\n');
    g_autofree char *gives = type_words(writer, TYPE_NUMBER, sum->choice, (Span){-VALUE_MAX, VALUE_MAX});
    g_autofree char *about =
        g_strjoin(": gives ", sum->title, sum->choice == SCALE_WHOLE ? NULL : gives, NULL);
    put_origin(out, about, sum->mark.site);
    if (type) {
        put_inputs(writer, function, g_string_append(out, "typedef struct {\n"), ";", ";");
        g_string_append_printf(out, "} %s;\n", type);
        tables_put_defaults(writer, function, type, tables_symbol(writer, &sum->term_count));
    }
    g_autofree char *head =
        g_strdup_printf("int %s(%s%s)", function->name, type ? type : "void", type ? " facts" : "");
    g_string_append_printf(out, "%s;\n", head);
    put_origin(g_string_append_c(writer->definitions, '\n'), sum->title, sum->mark.site);
    g_string_append_printf(writer->definitions, "%s\n", head);
    put_definition(writer, function, false);
}

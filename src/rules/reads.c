#include "rules/reads.h"

typedef struct {
    int self, foe;
    const char *through;
} Standpoint;

enum { STANDPOINTS = 9 };

Reads reads_start(const Loader *loader)
{
    return (Reads){.loader = loader, .seen = g_hash_table_new(NULL, NULL)};
}

void reads_clear(Reads *reads)
{
    g_hash_table_unref(reads->seen);
}

/* Keeps, for each definition, a bit for each standpoint from which it has been opened. */
static bool note(Reads *reads, const void *definition, int bit)
{
    int seen = GPOINTER_TO_INT(g_hash_table_lookup(reads->seen, definition));
    g_hash_table_insert(reads->seen, (gpointer)definition, GINT_TO_POINTER(seen | 1 << bit));
    return !(seen & 1 << bit);
}

void reads_note(Reads *reads, NameKind kind, int index)
{
    note(reads, definitions_at(reads->loader, kind, index), STANDPOINTS);
}

static void walk(Reads *reads, const Expr *expr, Standpoint from);

static void walk_table(Reads *reads, const Table *table, int field, Standpoint from)
{
    for (int c = 0; c < table->column_count; c++)
        if (table->columns[c].field == field)
            walk(reads, table->columns[c].when, from);
    for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
        walk(reads, row->when, from);
        walk(reads, row->unless, from);
        walk(reads, row->instead.value, from);
        for (int c = 0; c < row->cell_count; c++)
            if (table->columns[c].field == field)
                walk(reads, row->cells[c].value, from);
    }
}

static bool opens(Reads *reads, NameKind kind, int index, Standpoint *from)
{
    const Definition *definition = definitions_at(reads->loader, kind, index);
    from->through = from->through ? from->through : definition->id;
    return note(reads, definition, from->self * 3 + from->foe);
}

static void walk_role(Reads *reads, int index, Standpoint from)
{
    const Role *role = &reads->loader->roles[index];
    if (!opens(reads, NAME_ROLE, index, &from))
        return;
    walk(reads, role->is ? role->is : role->fallback, from);
    if (role->inverse >= 0)
        walk_role(reads, role->inverse, (Standpoint){0, from.foe, from.through});
}

static void walk_definition(Reads *reads, const Expr *expr, Standpoint from)
{
    const Loader *loader = reads->loader;
    if (expr->kind == EXPR_ROLE) {
        walk_role(reads, expr->index, from);
    } else if (expr->kind == EXPR_FACT && opens(reads, NAME_FACT, expr->index, &from)) {
        const Fact *fact = &loader->facts[expr->index];
        walk(reads, fact->is ? fact->is : fact->fallback, from);
    } else if (expr->kind == EXPR_SUM && opens(reads, NAME_SUM, expr->index, &from)) {
        const Sum *sum = &loader->sums[expr->index];
        for (const Term *term = sum->terms; term < sum->terms + sum->term_count; term++) {
            walk(reads, term->when, from);
            walk(reads, term->add, from);
            walk(reads, term->per, from);
            walk(reads, term->over, from);
        }
    } else if (expr->kind == EXPR_TABLE) {
        /* Each named column reads its own facts, so it is the field that is remembered. */
        const Table *table = &loader->tables[expr->index];
        from.through = from.through ? from.through : table->id;
        if (note(reads, &table->fields[expr->value], from.self * 3 + from.foe))
            walk_table(reads, table, expr->value, from);
    }
}

static int party_of(const Expr *list, Standpoint from)
{
    int parties[] = {[PARTY_SELF] = from.self,
                     [PARTY_FOE] = from.foe,
                     [PARTY_A] = FOR_PARTY_A,
                     [PARTY_B] = FOR_PARTY_B,
                     [PARTY_IT] = 0};
    return list->kind == EXPR_PARTY ? parties[list->index] : 0;
}

static void walk(Reads *reads, const Expr *expr, Standpoint from)
{
    if (!expr)
        return;
    if (!reads->visit || reads->visit(reads, expr, from.self, from.through))
        walk_definition(reads, expr, from);
    walk(reads, expr->x, from);
    walk(reads, expr->y, from);
    Standpoint inner = from;
    if (expr->kind == EXPR_VIEW) {
        inner.self = expr->x ? party_of(expr->x, from) : from.self;
        inner.foe = expr->y ? party_of(expr->y, from) : inner.self == from.foe ? from.self : from.foe;
    }
    walk(reads, expr->z, inner);
}

void reads_walk(Reads *reads, const Expr *expr, int self)
{
    walk(reads, expr, (Standpoint){self, self ? FOR_PARTY_A + FOR_PARTY_B - self : 0, NULL});
}

const int *reads_list(const Reads *reads, NameKind kind, bool stored, int *count)
{
    const Loader *loader = reads->loader;
    g_autoptr(GArray) indexes = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < (int)loader->definitions[kind]->len; i++)
        if (g_hash_table_contains(reads->seen, definitions_at(loader, kind, i)) &&
            (!stored || loader->facts[i].of < OF_STEP))
            g_array_append_val(indexes, i);
    return storage_array(loader->rules, indexes, count);
}

/* What each member of a sum's struct is when nothing is said of it, as `roll` would take it. */
#include "gen/tables_private.h"

/* The blank scene, which notes a reading of anything else that the caller may set. */
typedef struct {
    World world;
    World *scene;
    const CFunction *function;
    const Input *input; /* that is being worked out */
    bool hangs;
} Blank;

static int get(World *world, int self, int foe, int index)
{
    Blank *blank = (Blank *)world;
    const Fact *fact = &world->rules->facts[index];
    g_autofree char *source =
        g_strconcat(self == SCENE_B && !fact_is_shared(fact) ? "foe." : "", fact->id, NULL);
    const Input *input = g_hash_table_lookup(blank->function->inputs_by_source, source);
    blank->hangs |= fact->of == OF_STEP || (input && input != blank->input);
    return blank->scene->get(blank->scene, self, foe, index);
}

static bool members(World *world, int self, int foe, int role, int radius, Ints *out)
{
    World *scene = ((Blank *)world)->scene;
    return scene->members(scene, self, foe, role, radius, out);
}

/* One with no default of its own is out of range, so that a caller who forgets it gets no total. */
static void put_default(CWriter *writer, CFunction *function, const Input *input)
{
    Blank blank = {
        {.rules = writer->rules, .get = get, .members = members}, writer->blank, function, input, false};
    Eval eval = {.world = &blank.world};
    const Expr *expr = input->value;
    int value =
        eval_value(&eval, expr, input->of_foe ? view_of(SCENE_B, SCENE_A) : view_of(SCENE_A, SCENE_B));
    ints_clear(&blank.world.stack);
    if (blank.hangs || eval.error.kind || expr->kind == EXPR_STEP)
        tables_put(writer, writer->definitions, "@_INVALID");
    else
        tables_value(
            writer, function, writer->definitions,
            &(Expr){.kind = EXPR_LITERAL, .type = expr->type, .choice = expr->choice, .value = value});
}

void tables_put_defaults(CWriter *writer, CFunction *function, const char *type, const char *name)
{
    g_string_append_printf(writer->declarations, "extern const %s %s;\n", type, name);
    g_string_append_printf(writer->definitions, "\nconst %s %s = {\n", type, name);
    for (guint i = 0; i < function->inputs->len; i++) {
        const Input *input = function->inputs->pdata[i];
        g_string_append_printf(writer->definitions, "    .%s = ", input->name->text);
        put_default(writer, function, input);
        g_string_append(writer->definitions, ",\n");
    }
    g_string_append(writer->definitions, "};\n");
}

/* The symbols that a roll counts: "grenade", "foe.type" or "if(close, sabres)". */
#include "rules/compile/compile_private.h"

typedef struct {
    ExprContext *context;
    const Die *die;
    int *worths; /* of the symbols that always count */
    GArray *symbols;
} FaceReader;

/* Adds to each face's worth the times that it shows the symbol. `worths` may be NULL. False if none does. */
static bool count_symbol(const Die *die, const char *wanted, int *worths)
{
    bool found = false;
    for (int i = 0; i < die->face_count; i++) {
        g_auto(GStrv) symbols = g_strsplit(die->faces[i], "+", -1);
        for (char **symbol = symbols; *symbol; symbol++) {
            bool same = g_ascii_strcasecmp(*symbol, wanted) == 0;
            if (worths)
                worths[i] += same;
            found |= same;
        }
    }
    return found;
}

static void add_symbol(FaceReader *reader, const char *id, const Expr *when)
{
    Ruleset *rules = reader->context->compiler->rules;
    int *worths = when ? STORAGE_NEW(rules, int, reader->die->face_count) : reader->worths;
    count_symbol(reader->die, id, worths);
    CountedSymbol symbol = {storage_text(rules, id), when, NULL, worths, reader->die->face_count};
    if (when)
        g_array_append_val(reader->symbols, symbol);
}

static const Expr *both(ExprContext *context, const Expr *given, const Expr *test)
{
    return given ? expr_binary(context, EXPR_AND, TYPE_FLAG, given, test) : test;
}

/* An option or a class, if the die has a symbol of its name. */
static void add_named(FaceReader *reader, const Expr *choice, const Class *class, const Expr *given)
{
    Ruleset *rules = reader->context->compiler->rules;
    if (!count_symbol(reader->die, class->id, NULL))
        return;
    Span *spans = STORAGE_NEW(rules, Span, class->option_count);
    for (int i = 0; i < class->option_count; i++)
        spans[i] = (Span){class->options[i], class->options[i]};
    Expr *test = expr_unary(reader->context, EXPR_IN, TYPE_FLAG, choice);
    test->spans = spans;
    test->span_count = class->option_count;
    test->names = storage_copy(rules, &class->id, sizeof class->id);
    test->name_count = 1;
    add_symbol(reader, class->id, both(reader->context, given, test));
}

static void read_choice(FaceReader *reader, const Syntax *name, const Expr *given)
{
    ExprContext *context = reader->context;
    const Expr *choice = compile_finish(context, compile(context, name, WANT_ANY), name->source);
    if (!choice)
        return;
    const Fact *fact = choice->type == TYPE_CHOICE ? &context->compiler->facts[choice->choice] : &(Fact){0};
    guint before = reader->symbols->len;
    bool is_plain = !given; /* each option that has a symbol is called by its name */
    for (int i = 0; i < fact->option_count; i++) {
        const Option *option = &fact->options[i];
        add_named(reader, choice, &(Class){.id = option->id, .options = &i, .option_count = 1}, given);
        is_plain &= !count_symbol(reader->die, option->id, NULL) ||
                    g_ascii_strcasecmp(option->id, option->label) == 0;
    }
    guint by_option = reader->symbols->len;
    for (int i = 0; i < fact->class_count; i++)
        add_named(reader, choice, &fact->classes[i], given);
    for (guint i = before; is_plain && by_option == reader->symbols->len && i < by_option; i++)
        g_array_index(reader->symbols, CountedSymbol, i).named_by = choice;
    if (reader->symbols->len == before)
        compile_fail(context, name,
                     "to choose a face, this needs an option or class named for a symbol of the die '%s'",
                     reader->die->id);
}

void compile_symbol(const Compiler *compiler, SourceSpan source, const Die *die, int *worths)
{
    g_autofree char *wanted = source_span_text(source);
    if (count_symbol(die, wanted, worths))
        return;
    g_autoptr(GString) faces = g_string_new(NULL);
    for (int i = 0; i < die->face_count; i++)
        g_string_append_printf(faces, "%s%s", i ? "+" : "", die->faces[i]);
    g_auto(GStrv) known = g_strsplit(faces->str, "+", -1);
    diag_error(compiler->diag, source_span_site(source), "no face of the die '%s' shows '%.60s'", die->id,
               wanted);
    diag_suggest(compiler->diag, wanted, (const char *const *)known);
}

static void read_items(FaceReader *reader, const Syntax *items, const Expr *given)
{
    ExprContext *context = reader->context;
    for (const Syntax *item = items; item; item = item->next) {
        if (item->kind == SYNTAX_CHOICE) {
            const Expr *test =
                compile_finish(context, compile(context, item->x, WANT(TYPE_FLAG)), item->x->source);
            if (!test)
                continue;
            read_items(reader, item->y, both(context, given, test));
            read_items(reader, item->otherwise,
                       both(context, given, expr_unary(context, EXPR_NOT, TYPE_FLAG, test)));
        } else if (!item->y && syntax_is_bare(item->x) && count_symbol(reader->die, item->x->word, NULL)) {
            add_symbol(reader, item->x->word, given);
        } else if (item->y || (syntax_is_bare(item->x) && !compile_is_known(context, item->x->word))) {
            compile_symbol(context->compiler, item->source, reader->die, NULL);
        } else {
            read_choice(reader, item->x, given);
        }
    }
}

void compile_faces(ExprContext *context, const GArray *words, const Die *die, Tally *tally)
{
    g_autoptr(GArray) symbols = g_array_new(FALSE, FALSE, sizeof(CountedSymbol));
    FaceReader reader = {context, die, (int *)tally->worths, symbols};
    for (guint i = 0; die->face_count && i < words->len; i++) {
        SourceSpan source = g_array_index(words, SourceSpan, i);
        g_autofree char *word = source_span_text(source);
        if (count_symbol(die, word, reader.worths))
            continue;
        g_auto(Parse) parse = syntax_parse(source, GRAMMAR_EFFECTS, context->compiler->diag);
        read_items(&reader, parse.root, NULL);
        if (symbols->len > TALLY_MAX_SYMBOLS) {
            diag_error(context->compiler->diag, source_span_site(source),
                       "at most %d symbols of a roll may hang on a fact", TALLY_MAX_SYMBOLS);
            return;
        }
    }
    tally->symbols = storage_array(context->compiler->rules, symbols, &tally->symbol_count);
}

/* The names that a procedure's steps set, and the check that none is read too soon. */
#include "rules/compile/compile_private.h"

enum { BOTH_PARTIES = FOR_PARTY_A | FOR_PARTY_B };

int steps_find(const ProcedureDraft *draft, const char *id)
{
    return draft ? names_find(draft->slots->data, (int)draft->slots->len, sizeof(Slot), id) : -1;
}

static int add_slot(ProcedureDraft *draft, Slot slot)
{
    g_array_append_val(draft->slots, slot);
    g_array_set_size(draft->states, draft->slots->len);
    return (int)draft->slots->len - 1;
}

static int slot_of_fact(const ProcedureDraft *draft, int fact)
{
    for (guint i = 0; i < draft->slots->len; i++)
        if (g_array_index(draft->slots, Slot, i).fact == fact)
            return (int)i;
    return -1;
}

static int need_slot_of_fact(const Compiler *compiler, ProcedureDraft *draft, int index)
{
    const Fact *fact = &compiler->facts[index];
    int slot = slot_of_fact(draft, index);
    return slot >= 0 ? slot : add_slot(draft, (Slot){fact->id, fact->type, fact->choice, .fact = index});
}

int steps_give(Compiler *compiler, ProcedureDraft *draft, int fact)
{
    int slot = need_slot_of_fact(compiler, draft, fact);
    g_array_index(draft->states, SlotState, slot).given =
        compiler->facts[fact].of == OF_PAIR ? BOTH_PARTIES : FOR_PARTY_A;
    return slot;
}

static const Definition *fact_named(const Compiler *compiler, const char *id)
{
    const Definition *definition = definitions_declared(compiler, id);
    return definition && definition->kind == NAME_FACT && !definition->failed ? definition : NULL;
}

void steps_leave_to_player(Compiler *compiler, ProcedureDraft *draft, int fact)
{
    int slot = need_slot_of_fact(compiler, draft, fact);
    g_array_index(draft->slots, Slot, slot).is_chosen = true;
}

Wanted steps_wanted(const ExprContext *context, const char *id)
{
    const Definition *fact = fact_named(context->compiler, id);
    if (fact)
        return want_fact(&context->compiler->facts[fact->index]);
    int index = steps_find(context->draft, id);
    if (index < 0 || g_array_index(context->draft->states, SlotState, index).failed)
        return WANT_ANY;
    const Slot *slot = &g_array_index(context->draft->slots, Slot, index);
    return (Wanted){.type = slot->type, .choice = slot->choice};
}

int steps_set(ExprContext *context, ProcedureDraft *draft, const char *id, Site site, Wanted type,
              bool shared)
{
    Compiler *compiler = context->compiler;
    Wanted wanted = steps_wanted(context, id);
    if (!type.any && !wanted.any && (type.type != wanted.type || type.choice != wanted.choice)) {
        g_autofree char *old = compile_type_name(compiler->rules, wanted.type, wanted.choice);
        g_autofree char *new = compile_type_name(compiler->rules, type.type, type.choice);
        bool lacks_range =
            type.type == TYPE_NUMBER && wanted.type == TYPE_FLAG && wanted.fact && wanted.fact->of == OF_STEP;
        diag_error(compiler->diag, site, "'%s' is already %s, but this step gives %s: %s", id, old, new,
                   lacks_range ? "give the fact 'min' and 'max'" : "choose another id");
    }
    const Definition *fact = fact_named(compiler, id);
    int slot = fact ? need_slot_of_fact(compiler, draft, fact->index) : steps_find(draft, id);
    if (slot < 0) {
        definitions_check_name(compiler, id, site);
        slot = add_slot(draft, (Slot){storage_text(compiler->rules, id), type.type, type.choice, .fact = -1});
        g_array_index(draft->states, SlotState, slot).failed = type.any;
    }
    bool for_both = slot_is_shared(compiler->rules, &g_array_index(draft->slots, Slot, slot), shared);
    int parties = for_both ? BOTH_PARTIES : context->running_for;
    SlotState *state = &g_array_index(draft->states, SlotState, slot);
    if (state->set & parties)
        diag_error(compiler->diag, site,
                   "an earlier step has set '%s' already: a name is set once, so choose another id", id);
    state->set |= parties;
    state->shared = shared && !fact;
    return slot;
}

typedef struct {
    const ExprContext *context;
    SourceSpan source;
    bool sound;
} Check;

static void report(Check *check, const char *id, const char *through, int self, int set)
{
    SourceSpan place = check->source;
    const char *text = place.attribute->value + place.start;
    const char *named = g_strstr_len(text, (gssize)(place.end - place.start), through ? through : id);
    place.start += named ? named - text : 0;
    Diag *diag = check->context->compiler->diag;
    g_autofree char *subject =
        through ? g_strdup_printf("%s reads '%s', which", through, id) : g_strdup_printf("'%s'", id);
    const char *setter = set == FOR_PARTY_A ? "a" : "b";
    g_autofree char *other_way = through ? g_strdup("") : g_strdup_printf(", or write %s.%s", setter, id);
    if (!self)
        diag_error(diag, source_span_site(place), "%s is a step, and only the parties a and b have steps",
                   subject);
    else if (set)
        diag_error(diag, source_span_site(place),
                   "%s is set only for %s, but is read here for %s: give its step for=\"both\"%s", subject,
                   setter, self == FOR_PARTY_A ? "a" : "b", other_way);
    else
        diag_error(diag, source_span_site(place), "%s has no default, and no step has set it yet", subject);
    check->sound = false;
}

static bool check_node(Reads *reads, const Expr *expr, int self, const char *through)
{
    Check *check = reads->data;
    const ProcedureDraft *draft = check->context->draft;
    if (expr->kind != EXPR_STEP && expr->kind != EXPR_FACT)
        return true;
    const Fact *fact = expr->kind == EXPR_FACT ? &reads->rules->facts[expr->index] : NULL;
    int slot = fact ? slot_of_fact(draft, expr->index) : expr->index;
    SlotState state = slot >= 0 ? g_array_index(draft->states, SlotState, slot) : (SlotState){0};
    int set = state.set | state.given;
    if (set & self)
        return false;
    bool needs_step =
        !fact || (self && fact->of == OF_STEP && !fact->fallback &&
                  !definitions_at(check->context->compiler, NAME_FACT, expr->index)->weight.faulty);
    if (needs_step && check->sound)
        report(check, fact ? fact->id : g_array_index(draft->slots, Slot, slot).id, through, self, set);
    return true;
}

bool steps_check_order(ExprContext *context, const Expr *expr, SourceSpan source)
{
    if (!context->draft || !context->running_for)
        return true;
    Check check = {context, source, true};
    g_auto(Reads) reads = reads_start(context->compiler->rules);
    reads.visit = check_node;
    reads.data = &check;
    for (int party = FOR_PARTY_A; party <= FOR_PARTY_B; party++)
        if (context->running_for & party)
            reads_walk(&reads, expr, party);
    return check.sound;
}

/* Procedures and their steps. A procedure is read before those that call it, which take values from it. */
#include "rules/steps/steps_private.h"

static bool read_procedure(RuleLoader *loader, ProcedureDraft *draft, const Site *call);
static void read_body(const ExprContext *around, ProcedureDraft *draft, const Element *element,
                      const Step *outer, Step *steps);

static void read_let(ExprContext *context, ProcedureDraft *draft, const Element *element, Step *step)
{
    RuleLoader *loader = loader_of(context);
    Wanted wanted = steps_wanted(context, element->id);
    step->value = load_needed(context, element, "is", wanted);
    if (step->value && step->value->type == TYPE_EFFECTS) {
        diag_error(loader->diag, element_site(element, "is"), "a step cannot hold effects: <apply> them");
        step->value = NULL;
    }
    if (step->value) {
        wanted = wanted.any ? want_like(step->value) : wanted;
        step->otherwise = load_optional(context, element, "otherwise", wanted);
    }
    if (loader_needs(loader, element, "id"))
        step->slot = steps_set(context, draft, element->id, element_site(element, "id"), wanted,
                               step->parties == FOR_SHARED);
}

static void read_arguments(ExprContext *context, ProcedureDraft *callee, const Element *element, Step *step)
{
    const Assignment *given =
        compile_changes(context, element_attribute(element, "with"), &step->argument_count);
    Argument *arguments = STORAGE_NEW(context->compiler->rules, Argument, step->argument_count);
    for (int i = 0; callee && i < step->argument_count; i++)
        arguments[i] = (Argument){steps_give(context->compiler, callee, given[i].fact), given[i].value};
    step->arguments = arguments;
}

static int slot_taken(RuleLoader *loader, const ProcedureDraft *callee, SourceSpan name)
{
    int slot = callee ? FIND_NAMED(loader->diag, name, "step in that procedure",
                                   (const Slot *)callee->slots->data, (int)callee->slots->len)
                      : -1;
    if (slot < 0)
        return -1;
    SlotState state = g_array_index(callee->states, SlotState, slot);
    if (!((state.set | state.given) & FOR_PARTY_A))
        diag_error(loader->diag, source_span_site(name),
                   "'take' brings back the steps of that procedure's a, but this one is set only for its b");
    return state.failed ? -1 : slot;
}

static void read_takes(ExprContext *context, ProcedureDraft *draft, const ProcedureDraft *callee,
                       const Element *element, Step *step)
{
    RuleLoader *loader = loader_of(context);
    const XmlAttribute *attribute = element_attribute(element, "take");
    if (!attribute)
        return;
    g_auto(Parse) parse = syntax_parse(source_span_of(attribute), GRAMMAR_CHANGES, loader->diag);
    g_autoptr(GArray) takes = g_array_new(FALSE, FALSE, sizeof(Take));
    for (const Syntax *item = parse.root; item; item = item->next) {
        const Syntax *theirs = item->y ? item->y : item->x;
        if (!syntax_is_bare(item->x) || !syntax_is_bare(theirs)) {
            compile_fail(context, item, "'take' lists the ids of steps, each alone or as NEW_NAME=STEP");
            continue;
        }
        Take take = {.callee_slot = slot_taken(loader, callee, theirs->source)};
        const Slot *slot =
            take.callee_slot >= 0 ? &g_array_index(callee->slots, Slot, take.callee_slot) : NULL;
        Wanted type = slot ? (Wanted){.type = slot->type, .choice = slot->choice} : WANT_ANY;
        take.slot = steps_set(context, draft, item->x->word, source_span_site(item->source), type,
                              step->parties == FOR_SHARED);
        g_array_append_val(takes, take);
    }
    step->takes = storage_array(loader->rules, takes, &step->take_count);
}

/* One value is stored in every step that is taken, and only 0 is the same as a whole number and a fraction.
 */
static bool serves_both(const Ruleset *rules, const Expr *one, const Expr *other)
{
    int value = 0;
    return !one || !other || one->type != TYPE_NUMBER || one->choice == other->choice ||
           (bounds_fold(rules, one, &value) && value == 0);
}

static void read_otherwise(ExprContext *context, const Element *element, Step *step)
{
    for (int i = 0; i < step->take_count; i++) {
        Wanted wanted =
            steps_wanted(context, g_array_index(context->draft->slots, Slot, step->takes[i].slot).id);
        if (wanted.any)
            continue;
        const Expr *earlier = step->otherwise;
        step->otherwise = load_optional(context, element, "otherwise", wanted);
        if (!serves_both(context->compiler->rules, earlier, step->otherwise)) {
            diag_error(context->compiler->diag, element_site(element, "otherwise"),
                       "this call takes both a whole number and a fraction, so 'otherwise' can only be 0");
            return;
        }
    }
}

static void read_call(ExprContext *context, ProcedureDraft *draft, const Element *element, Step *step)
{
    RuleLoader *loader = loader_of(context);
    const Ruleset *rules = loader->rules;
    Site site = element_site(element, "procedure");
    if (loader_needs(loader, element, "procedure"))
        step->procedure = LOADER_REFER(loader, element, "procedure", "procedure", rules->procedures,
                                       rules->procedure_count);
    ProcedureDraft *callee = step->procedure >= 0 ? &loader->compiler->drafts[step->procedure] : NULL;
    if (callee && !read_procedure(loader, callee, &site)) {
        callee = NULL;
        step->procedure = -1;
    }
    step->a = load_optional(context, element, "a", WANT(TYPE_LIST));
    step->b = load_optional(context, element, "b", WANT(TYPE_LIST));
    read_arguments(context, callee, element, step);
    read_takes(context, draft, callee, element, step);
    read_otherwise(context, element, step);
    if (callee) {
        draft->length += callee->length * (step->parties == FOR_BOTH ? 2 : 1);
        draft->call_depth = MAX(draft->call_depth, callee->call_depth + 1);
    }
}

/* `outer` is the step that it is within, or NULL. A dice label tells steps apart by their ids. */
static Step begin_step(RuleLoader *loader, const ProcedureDraft *draft, const Element *element,
                       const Step *outer)
{
    StepParties inherited = outer ? outer->parties : FOR_SHARED;
    Step step = {.id = loader_id(loader, element),
                 .label = loader_words(loader, element, "label", NULL),
                 .caption = loader_words(loader, element, "caption", NULL),
                 .kind = names_place(element->name, STEP_ELEMENTS),
                 .parties = element_choice(element, "for", "- a b both", inherited),
                 .slot = -1,
                 .die = -1,
                 .procedure = -1,
                 .mark = loader_provenance(loader, element)};
    if (outer && (element->numbered || step.kind == STEP_CALL))
        step.id = storage_take(loader->rules, g_strconcat(outer->id, ".", step.id, NULL));
    if (inherited != FOR_SHARED && step.parties != inherited)
        diag_error(loader->diag, element_site(element, "for"),
                   "the <%s> that holds this step already says whom it is for: leave out 'for' here or there",
                   element->parent->name);
    if (!element->numbered)
        loader_check_id(loader, element);
    if (step.parties >= FOR_B && draft->procedure->party_count == 1)
        diag_error(loader->diag, element_site(element, "for"),
                   "this procedure has parties=\"1\", so there is no 'b'");
    return step;
}

/* Appends it, and the steps within it. `around` says what else may be named where it stands. */
static void read_step(const ExprContext *around, ProcedureDraft *draft, const Element *element,
                      const Step *outer, Step *steps)
{
    static const int running[] = {FOR_PARTY_A, FOR_PARTY_A, FOR_PARTY_B, FOR_PARTY_A | FOR_PARTY_B};
    Step step = begin_step(loader_of(around), draft, element, outer);
    ExprContext context = {.compiler = around->compiler,
                           .draft = draft,
                           .running_for = running[step.parties],
                           .has_parties = true,
                           .has_it = around->has_it,
                           .has_amount = around->has_amount};
    step.when = load_optional(&context, element, "when", WANT(TYPE_FLAG));
    draft->length += step.parties == FOR_BOTH ? 2 : 1;
    switch (step.kind) {
    case STEP_LET:
        read_let(&context, draft, element, &step);
        break;
    case STEP_ROLL:
        load_roll(&context, draft, element, &step);
        break;
    case STEP_APPLY:
        step.value = load_needed(&context, element, "then", WANT(TYPE_EFFECTS));
        break;
    case STEP_CALL:
        read_call(&context, draft, element, &step);
        break;
    case STEP_REQUIRE:
        step.value = load_needed(&context, element, "that", WANT(TYPE_FLAG));
        step.reason = load_phrase(&context, element, "else");
        break;
    case STEP_TAKE_EFFECT:
        step.takes_effect = true;
        break;
    case STEP_REPEAT:
        load_repeat(&context, draft, element, &step);
        break;
    case STEP_CHOOSE:
        load_choose(&context, draft, element, &step);
        break;
    case STEP_ALLOCATE:
        load_allocate(&context, draft, element, &step);
        break;
    }
    int index = draft->procedure->step_count++;
    steps[index] = step;
    read_body(&context, draft, element, &step, steps);
    steps[index].body_count = draft->procedure->step_count - index - 1;
    if (step.kind == STEP_REPEAT || step.kind == STEP_ALLOCATE)
        load_body_end(&context, draft, element, &steps[index]);
}

static void read_body(const ExprContext *around, ProcedureDraft *draft, const Element *element,
                      const Step *outer, Step *steps)
{
    g_autoptr(GPtrArray) elements = element_children(element, STEP_ELEMENTS);
    for (guint i = 0; i < elements->len && draft->length <= PROCEDURE_MAX_STEPS; i++)
        read_step(around, draft, elements->pdata[i], outer, steps);
}

static void list_reads(RuleLoader *loader, Procedure *procedure)
{
    g_auto(Reads) reads = reads_start(loader->rules);
    for (int i = 0; i < procedure->step_count; i++) {
        g_autoptr(GPtrArray) exprs = step_exprs(&procedure->steps[i]);
        for (guint k = 0; k < exprs->len; k++)
            reads_walk(&reads, exprs->pdata[k], 0);
        int called = procedure->steps[i].procedure;
        const Procedure *callee = called >= 0 ? &loader->rules->procedures[called] : &(Procedure){0};
        for (int k = 0; k < callee->fact_count; k++)
            reads_note(&reads, &loader->rules->facts[callee->facts[k]]);
        for (int k = 0; k < callee->role_count; k++)
            reads_note(&reads, &loader->rules->roles[callee->roles[k]]);
    }
    procedure->facts = reads_list(&reads, READS_FACTS, &procedure->fact_count);
    procedure->roles = reads_list(&reads, READS_ROLES, &procedure->role_count);
}

static void read_steps(RuleLoader *loader, ProcedureDraft *draft)
{
    Procedure *procedure = draft->procedure;
    const Element *element = draft->declaration;
    g_autoptr(GPtrArray) elements = element_steps(element);
    Step *steps = STORAGE_NEW(loader->rules, Step, elements->len);
    procedure->steps = steps;
    read_body(&(ExprContext){.compiler = loader->compiler}, draft, element, NULL, steps);
    if (draft->length > PROCEDURE_MAX_STEPS)
        diag_error(loader->diag, element->site,
                   "with its calls written out, this procedure has more than %d steps, which is the limit",
                   PROCEDURE_MAX_STEPS);
    else if (draft->call_depth > EXPR_MAX_DEPTH)
        diag_error(loader->diag, element->site, "calls are nested more than %d deep here, which is the limit",
                   EXPR_MAX_DEPTH);
    /* Its callers are not to blame as well. */
    if (draft->length > PROCEDURE_MAX_STEPS || draft->call_depth > EXPR_MAX_DEPTH)
        draft->length = draft->call_depth = 0;
    procedure->slots = storage_array(loader->rules, draft->slots, &procedure->slot_count);
    list_reads(loader, procedure);
}

static bool read_procedure(RuleLoader *loader, ProcedureDraft *draft, const Site *call)
{
    if (draft->progress == READ)
        return true;
    if (call && draft->progress == READING) {
        diag_error(loader->diag, *call, "this goes round in a circle: the procedure '%s' would call itself",
                   draft->procedure->id);
        return false;
    }
    if (call && loader->compiler->depth > EXPR_MAX_DEPTH) {
        diag_error(loader->diag, *call, "calls are nested more than %d deep here, which is the limit",
                   EXPR_MAX_DEPTH);
        return false;
    }
    draft->progress = READING;
    loader->compiler->depth++;
    read_steps(loader, draft);
    loader->compiler->depth--;
    draft->progress = READ;
    return true;
}

/* A procedure must know what any caller gives it before it is read. Faults are left until the call is read.
 */
static void note_arguments(RuleLoader *loader, const Element *call)
{
    const XmlAttribute *with = element_attribute(call, "with");
    const XmlAttribute *named = element_attribute(call, "procedure");
    g_autofree char *id = named ? source_span_text(source_span_of(named)) : NULL;
    int callee = with && id ? NAMES_FIND(loader->rules->procedures, loader->rules->procedure_count, id) : -1;
    if (callee < 0)
        return;
    g_autoptr(Diag) unheard = diag_new();
    g_auto(Parse) parse = syntax_parse(source_span_of(with), GRAMMAR_CHANGES, unheard);
    for (const Syntax *item = parse.root; item; item = item->next) {
        const Definition *definition =
            syntax_is_bare(item->x) ? definitions_find(loader->compiler, item->x->word) : NULL;
        if (definition && definition->kind == NAME_FACT && !definition->failed)
            steps_give(loader->compiler, &loader->compiler->drafts[callee], definition->index);
    }
}

static GPtrArray *list_step_ids(const Element *element, GPtrArray *ids)
{
    g_autoptr(GPtrArray) steps = element_children(element, "let roll count repeat allocate choose");
    for (guint i = 0; i < steps->len; i++) {
        g_ptr_array_add(ids, ((const Element *)steps->pdata[i])->id);
        list_step_ids(steps->pdata[i], ids);
    }
    return ids;
}

void load_procedure_names(RuleLoader *loader)
{
    g_autoptr(GPtrArray) elements = loader_children(loader, loader->root, "procedure", IDS_NEEDED);
    Procedure *procedures = STORAGE_NEW(loader->rules, Procedure, elements->len);
    loader->compiler->drafts = g_new0(ProcedureDraft, elements->len + 1);
    for (guint i = 0; i < elements->len; i++) {
        const Element *element = elements->pdata[i];
        const char *id = loader_id(loader, element);
        procedures[i] = (Procedure){.id = id,
                                    .title = loader_words(loader, element, "title", id),
                                    .caption = loader_words(loader, element, "caption", NULL),
                                    .party_count = load_number(loader, element, "parties", 1, 2, 2),
                                    .simultaneous = element_flag(element, "simultaneous", false),
                                    .phase = loader_phase(loader, element),
                                    .mark = loader_provenance(loader, element)};
        loader->compiler->drafts[i] = (ProcedureDraft){.declaration = element,
                                                       .step_ids = list_step_ids(element, g_ptr_array_new()),
                                                       .procedure = &procedures[i],
                                                       .slots = g_array_new(FALSE, FALSE, sizeof(Slot)),
                                                       .states = g_array_new(FALSE, TRUE, sizeof(SlotState))};
    }
    loader->rules->procedures = procedures;
    loader->rules->procedure_count = (int)elements->len;
}

void load_procedures(RuleLoader *loader)
{
    for (int i = 0; i < loader->rules->procedure_count; i++) {
        g_autoptr(GPtrArray) steps = element_steps(loader->compiler->drafts[i].declaration);
        for (guint k = 0; k < steps->len; k++)
            note_arguments(loader, steps->pdata[k]);
    }
    for (int i = 0; i < loader->rules->procedure_count; i++)
        read_procedure(loader, &loader->compiler->drafts[i], NULL);
}

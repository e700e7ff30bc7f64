/* <choose>. One among options, numbers, or yes and no is a fact of="step" unless a fact has its id already,
 * so that tables can read it and an example can give it. */
#include "rules/steps/steps_private.h"

#include <string.h>

enum { MOST_OFFERED = 100 };

static const char SEPARATORS[] = " ,|";

static GPtrArray *choose_steps(const Element *root)
{
    GPtrArray *found = g_ptr_array_new();
    g_autoptr(GPtrArray) procedures = element_children(root, "procedure");
    for (guint i = 0; i < procedures->len; i++) {
        g_autoptr(GPtrArray) steps = element_steps(procedures->pdata[i]);
        for (guint k = 0; k < steps->len; k++)
            if (element_is(steps->pdata[k], "choose") && !((const Element *)steps->pdata[k])->numbered)
                g_ptr_array_add(found, steps->pdata[k]);
    }
    return found;
}

static GArray *words_among(const Element *element)
{
    GArray *words = source_span_split(source_span_of(element_attribute(element, "among")), SEPARATORS);
    for (guint i = words->len; i-- > 0;) {
        g_autofree char *word = source_span_text(g_array_index(words, SourceSpan, i));
        if (NAMES_AMONG(word, "or"))
            g_array_remove_index(words, i);
    }
    return words;
}

/* By the look of `among` alone, since no name has been read yet. */
static ChoiceKind apparent_kind(const Element *element)
{
    const char *among = element_get(element, "among");
    if (!among)
        return element_child(element, "option") ? CHOOSE_OPTION : CHOOSE_FLAG;
    if (strstr(among, ".."))
        return CHOOSE_NUMBER;
    g_autoptr(GArray) words = words_among(element);
    bool plain = g_ascii_isdigit(*among) || (words->len > 1 && !strpbrk(among, ".("));
    bool flag = true;
    for (guint i = 0; i < words->len; i++) {
        g_autofree char *word = source_span_text(g_array_index(words, SourceSpan, i));
        plain &= !NAMES_AMONG(word, "and");
        flag &= NAMES_AMONG(word, "yes no");
    }
    return !plain ? CHOOSE_UNIT : flag ? CHOOSE_FLAG : CHOOSE_OPTION;
}

void load_choice_names(RuleLoader *loader)
{
    g_autoptr(GPtrArray) steps = choose_steps(loader->root);
    loader->rules->choices = STORAGE_NEW(loader->rules, Choice, steps->len + loader->rules->effect_count);
    for (guint i = 0; i < steps->len; i++) {
        const Element *element = steps->pdata[i];
        if (apparent_kind(element) != CHOOSE_UNIT && !definitions_declared(loader->compiler, element->id) &&
            definitions_check_name(loader->compiler, element->id, element_site(element, "id")))
            definitions_add(loader->compiler, NAME_FACT, loader_id(loader, element), element)->site =
                element->site;
    }
}

static bool is_option_id(RuleLoader *loader, const char *id, Site site, const GArray *earlier)
{
    const Definition *definition = definitions_declared(loader->compiler, id);
    if (NAMES_AMONG(id, "self foe a b") || (definition && definition->kind == NAME_ROLE))
        diag_error(loader->diag, site, "'%s' is a list of units: join lists with 'and', as in 'self and %s'",
                   id, NAMES_AMONG(id, "self") ? "helpers" : id);
    else if (id[strspn(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")] || NAMES_AMONG(id, "and not") ||
             !id[strspn(id, G_CSET_DIGITS)])
        diag_error(loader->diag, site,
                   "'%.60s' cannot be an option: write ids, as in 'stand retreat', or a range, as in '0..2'",
                   id);
    else if (NAMES_FIND((const Option *)earlier->data, (int)earlier->len, id) >= 0)
        diag_error(loader->diag, site, "the option '%s' is given twice", id);
    else
        return true;
    return false;
}

static bool read_own_options(RuleLoader *loader, const Element *element, Fact *fact)
{
    g_autoptr(GArray) options = g_array_new(FALSE, FALSE, sizeof(Option));
    g_autoptr(GPtrArray) children = loader_children(loader, element, "option", IDS_NEEDED);
    g_autoptr(GArray) words = children->len || !element_get(element, "among") ? NULL : words_among(element);
    guint count = words ? words->len : children->len;
    if (count > MOST_OFFERED)
        diag_error(loader->diag, element->site, "a choice has at most %d options", MOST_OFFERED);
    for (guint i = 0; count <= MOST_OFFERED && i < count; i++) {
        const Element *child = words ? NULL : children->pdata[i];
        SourceSpan word =
            words ? g_array_index(words, SourceSpan, i) : source_span_of(element_attribute(child, "id"));
        const char *id = storage_take(loader->rules, source_span_text(word));
        Site site = source_span_site(word);
        Option option = {id, loader_words(loader, child, "label", id), NULL,
                         .mark = child ? loader_provenance(loader, child) : fact->mark};
        if (is_option_id(loader, id, site, options))
            g_array_append_val(options, option);
    }
    fact->options = storage_array(loader->rules, options, &fact->option_count);
    fact->max = fact->option_count - 1;
    return count > 0 && options->len == count;
}

void load_choice_facts(RuleLoader *loader)
{
    static const Type types[] = {
        [CHOOSE_FLAG] = TYPE_FLAG, [CHOOSE_OPTION] = TYPE_CHOICE, [CHOOSE_NUMBER] = TYPE_NUMBER};
    for (int index = 0; index < loader->rules->fact_count; index++) {
        Definition *definition = definitions_at(loader->compiler, NAME_FACT, index);
        const Element *element = definition->declaration;
        if (!element || !element_is(element, "choose"))
            continue;
        ChoiceKind kind = apparent_kind(element);
        Fact *fact = &loader->compiler->facts[index];
        *fact = (Fact){.id = definition->id,
                       .label = loader_words(loader, element, "label", definition->id),
                       .type = types[kind],
                       .of = OF_STEP,
                       .lasts = LASTS_PHASE,
                       .min = kind == CHOOSE_NUMBER ? -CHOICE_MOST_NUMBER : 0,
                       .max = kind == CHOOSE_NUMBER ? CHOICE_MOST_NUMBER : 1,
                       .choice = kind == CHOOSE_OPTION ? index : -1,
                       .verb = -1,
                       .implied = true,
                       .mark = loader_provenance(loader, element)};
        definition->failed = kind == CHOOSE_OPTION && !read_own_options(loader, element, fact);
        definition->shaping = definition->progress = READ;
        g_ptr_array_add(loader->compiler->finished, definition);
    }
}

int load_choice(RuleLoader *loader, const char *id, ChoiceKind kind, int fact)
{
    Ruleset *rules = loader->rules;
    for (int i = 0; i < rules->choice_count; i++)
        if (rules->choices[i].kind == kind && g_ascii_strcasecmp(rules->choices[i].id, id) == 0)
            return i;
    ((Choice *)rules->choices)[rules->choice_count] = (Choice){id, kind, fact};
    return rules->choice_count++;
}

static void offer(ExprContext *context, GArray *items, const Fact *fact, int value, const Element *option)
{
    MenuItem item = {expr_literal(context, want_fact(fact), value),
                     load_optional(context, option, "when", WANT(TYPE_FLAG))};
    g_array_append_val(items, item);
}

static void offer_options(ExprContext *context, const Element *element, const Fact *fact, GArray *items)
{
    Diag *diag = context->compiler->diag;
    g_autoptr(GPtrArray) children = element_children(element, "option");
    g_autoptr(GArray) words = fact->type == TYPE_CHOICE && element_get(element, "among")
                                  ? words_among(element)
                                  : g_array_new(FALSE, FALSE, sizeof(SourceSpan));
    if (children->len && (words->len || fact->type == TYPE_FLAG)) {
        diag_error(diag, element->site,
                   words->len ? "a choice has 'among' or <option>s, but not both"
                              : "this fact is yes or no, so its choice has no <option>s");
        return;
    }
    for (guint i = 0; i < children->len && loader_needs(loader_of(context), children->pdata[i], "id"); i++) {
        SourceSpan id = source_span_of(element_attribute(children->pdata[i], "id"));
        g_array_append_val(words, id);
    }
    for (guint i = 0; i < words->len; i++) {
        int option = FIND_NAMED(diag, g_array_index(words, SourceSpan, i), "option", fact->options,
                                fact->option_count);
        if (option >= 0)
            offer(context, items, fact, option, children->len == words->len ? children->pdata[i] : NULL);
    }
    for (int value = 0; words->len == 0 && value <= fact->max; value++)
        offer(context, items, fact, value, NULL);
}

static void offer_numbers(ExprContext *context, const Element *element, const Fact *fact, GArray *items)
{
    const XmlAttribute *among = element_attribute(element, "among");
    const char *dots = among ? strstr(among->value, "..") : NULL;
    if (!dots) {
        if (among)
            diag_error(context->compiler->diag, element_site(element, "among"),
                       "%s is a number, so give the least and the greatest, as in 0..2", fact->id);
        offer(context, items, fact, fact->min, NULL);
        offer(context, items, fact, fact->max, NULL);
        return;
    }
    size_t middle = (size_t)(dots - among->value);
    const SourceSpan ends[] = {{among, 0, middle}, {among, middle + 2, strlen(among->value)}};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++)
        g_array_append_vals(items, &(MenuItem){compile_text(context, ends[i], WANT(TYPE_NUMBER)), NULL}, 1);
}

static bool is_figure(const Expr *expr, int *figure)
{
    *figure = expr ? expr->value : 0;
    return expr && expr->kind == EXPR_LITERAL;
}

static void check_range(Diag *diag, const Element *element, const Step *step, const Fact *fact)
{
    int least = 0, most = 0, usual = 0;
    bool has_least = is_figure(step->menu->items[0].value, &least),
         has_most = is_figure(step->menu->items[1].value, &most);
    if ((has_least && least < fact->min) || (has_most && most > fact->max))
        diag_error(diag, element_site(element, "among"), "%s can be only from %d to %d", fact->id, fact->min,
                   fact->max);
    else if (has_least && has_most && least > most)
        diag_error(diag, element_site(element, "among"), "give the least first: %d..%d", most, least);
    else if (is_figure(step->value, &usual) && ((has_least && usual < least) || (has_most && usual > most)))
        diag_error(diag, element_site(element, "default"),
                   "the default is not one of the numbers that this choice offers");
}

static void check_default(Diag *diag, const Element *element, const Step *step)
{
    bool offered = !step->value || step->value->kind != EXPR_LITERAL || step->value->type != TYPE_CHOICE;
    for (int i = 0; !offered && i < step->menu->item_count; i++)
        offered = step->menu->items[i].value->value == step->value->value;
    if (!offered && step->menu->item_count > 0)
        diag_error(diag, element_site(element, "default"),
                   "the default is not one of the options that this choice offers");
}

/* `first` is the element that declares the fact. */
static bool offers_as_namesake(const Element *first, const Element *element, const Fact *fact)
{
    if (!first || first == element || !element_is(first, "choose") || !element_get(element, "among"))
        return true;
    g_autoptr(GArray) words = words_among(element);
    bool same = apparent_kind(first) == apparent_kind(element);
    for (guint i = 0; same && fact->type == TYPE_CHOICE && i < words->len; i++) {
        g_autofree char *word = source_span_text(g_array_index(words, SourceSpan, i));
        same = NAMES_FIND(fact->options, fact->option_count, word) >= 0;
    }
    return same;
}

/* The fact that the step is named for, or NULL for a choice among units. False after a fault. */
static bool find_fact(ExprContext *context, const Element *element, const Fact **fact)
{
    Definition *definition = definitions_declared(context->compiler, element->id);
    *fact = definition && definition->kind == NAME_FACT ? &context->compiler->facts[definition->index] : NULL;
    if (*fact && definition->failed)
        return false;
    if (*fact && !offers_as_namesake(definition->declaration, element, *fact)) {
        diag_error(context->compiler->diag, element_site(element, "id"),
                   "steps with one id are one choice, but another <choose> called '%s' does not offer all "
                   "this: choose another id",
                   element->id);
        return false;
    }
    if (*fact && (*fact)->choice == SCALE_FRACTION) {
        diag_error(context->compiler->diag, element_site(element, "id"),
                   "a choice is among whole numbers, and '%s' holds fractions", element->id);
        return false;
    }
    bool fits = *fact ? ((*fact)->of == OF_STEP || (*fact)->of == OF_ORDER) && type_is_ordered((*fact)->type)
                      : apparent_kind(element) == CHOOSE_UNIT;
    if (!fits && definition)
        diag_error(context->compiler->diag, element_site(element, "id"),
                   "'%s' is already a %s, and a choice can stand only for a fact of=\"order\" or "
                   "of=\"step\": choose another id",
                   element->id, definitions_kind_name(definition->kind));
    return fits;
}

void load_choose(ExprContext *context, ProcedureDraft *draft, const Element *element, Step *step)
{
    RuleLoader *loader = loader_of(context);
    Menu *menu = STORAGE_NEW(loader->rules, Menu, 1);
    step->menu = menu;
    const Fact *fact = NULL;
    if (!loader_needs(loader, element, "id") || !find_fact(context, element, &fact))
        return;
    ChoiceKind kind = !fact                       ? CHOOSE_UNIT
                      : fact->type == TYPE_CHOICE ? CHOOSE_OPTION
                      : fact->type == TYPE_FLAG   ? CHOOSE_FLAG
                                                  : CHOOSE_NUMBER;
    menu->choice = load_choice(loader, step->id, kind, fact ? (int)(fact - loader->compiler->facts) : -1);
    menu->by = load_optional(context, element, "by", WANT(TYPE_LIST));
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(MenuItem));
    if (!fact)
        g_array_append_vals(items, &(MenuItem){load_needed(context, element, "among", WANT(TYPE_LIST)), NULL},
                            1);
    else
        (kind == CHOOSE_NUMBER ? offer_numbers : offer_options)(context, element, fact, items);
    menu->items = storage_array(loader->rules, items, &menu->item_count);

    Wanted wanted = fact ? want_fact(fact) : WANT(TYPE_LIST);
    bool declines = !fact && g_strcmp0(element_get(element, "default"), "none") == 0;
    menu->optional = declines || element_flag(element, "optional", false);
    if (fact && menu->optional)
        diag_error(loader->diag, element_site(element, "optional"),
                   "only a choice among units can be optional: give this one an option for doing nothing");
    step->value = declines ? NULL : load_optional(context, element, "default", wanted);
    if (kind == CHOOSE_NUMBER)
        check_range(loader->diag, element, step, fact);
    else
        check_default(loader->diag, element, step);
    if (fact)
        steps_leave_to_player(loader->compiler, draft, (int)(fact - loader->compiler->facts));
    step->slot = steps_set(context, draft, element->id, element_site(element, "id"), wanted,
                           step->parties == FOR_SHARED);
}

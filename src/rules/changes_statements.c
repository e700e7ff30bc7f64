#include "rules/changes_statements.h"

#include "base/array.h"
#include "base/text.h"
#include "rules/wording.h"
#include "rules/wording_parts.h"

typedef struct {
    const Ruleset *rules;
    GArray *statements;
    const char *kind, *id, *title; /* of the part in hand */
    int whole;
} Account;

static void clear_statement(gpointer data)
{
    Statement *statement = data;
    g_free(statement->key);
    g_free(statement->what);
    g_free(statement->text);
    g_free(statement->caption);
}

static void begin(Account *account, const char *kind, const char *id, const char *title)
{
    *account = (Account){account->rules, account->statements, kind, id, title, -1};
}

/* Takes `text`. `piece` and `heading`, which may be NULL, name a piece of the part in hand. */
static Statement *state(Account *account, const char *piece, const char *heading, const Mark *mark,
                        char *text)
{
    Statement statement = {
        .key = g_strjoin("\n", account->kind, account->id, piece, NULL),
        .what = g_strjoin(": ", account->title, heading, NULL),
        .text = text,
        .layer = mark->layer,
        .whole = account->whole,
    };
    g_array_append_val(account->statements, statement);
    return &g_array_index(account->statements, Statement, account->statements->len - 1);
}

/* `text` may be NULL. `piece` is the id of what it belongs to within the part in hand, or empty. */
static void state_detail(Account *account, const char *piece, const char *heading, const Mark *mark,
                         const char *text)
{
    g_autofree char *key = g_strjoin("\n", piece, " ", heading, NULL);
    state(account, key, heading, mark, text ? text_squeeze(text) : NULL)->told = TOLD_IF_ALTERED;
}

static void state_name(Account *account, const Mark *mark)
{
    state_detail(account, "", "name", mark, account->title);
}

static char *listed(const char *const *items, int count)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        text_append_item(list, ", ", items[i]);
    return g_string_free(list, FALSE);
}

/* Takes both texts. */
static char *joined(char *first, const char *between, char *second)
{
    char *text = g_strconcat(first, between, second, NULL);
    g_free(first);
    g_free(second);
    return text;
}

static void state_footnotes(Account *account, const Footnote *footnotes, int count)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *piece = g_strdup_printf("footnote %d", i);
        state(account, piece, "footnote", &footnotes[i].mark, text_squeeze(footnotes[i].text));
    }
}

static void state_options(Account *account, const Fact *fact)
{
    /* Adding or removing an option leaves no trace in its fact's mark. */
    state(account, " options", NULL, &(Mark){.layer = account->rules->layer_count - 1}, wording_options(fact))
        ->told = TOLD_IF_ALTERED;
    for (const Option *option = fact->options; option < fact->options + fact->option_count; option++)
        state_detail(account, option->id, "name of an option", &option->mark, option->label);
    for (const Class *group = fact->classes; group < fact->classes + fact->class_count; group++) {
        GString *members = g_string_new(group->option_count ? "" : "none");
        for (int i = 0; i < group->option_count; i++)
            text_append_item(members, ", ", fact->options[group->options[i]].label);
        state(account, group->id, group->label, &group->mark, g_string_free(members, FALSE));
        state_detail(account, group->id, "name of a class", &group->mark, group->label);
    }
}

static void state_facts(Account *account)
{
    const Ruleset *rules = account->rules;
    for (const Fact *fact = rules->facts; fact < rules->facts + rules->fact_count; fact++) {
        if (fact->of == OF_ENGINE)
            continue;
        begin(account, "fact", fact->id, fact->label);
        state(account, NULL, NULL, &fact->mark, wording_fact(rules, fact));
        state_name(account, &fact->mark);
        state_detail(account, "", "its opposite", &fact->mark, fact->negative_label);
        state_detail(account, "", "whose it is", &fact->mark, wording_scope(fact->of));
        if (fact->choice == fact - rules->facts)
            state_options(account, fact);
    }
}

static void state_names(Account *account)
{
    const Ruleset *rules = account->rules;
    for (int i = 0; i < rules->constant_count; i++) {
        const Constant *constant = &rules->constants[i];
        const char *unit = constant->is_distance ? rules->distance_unit : NULL;
        begin(account, "constant", constant->id, constant->label ? constant->label : constant->id);
        state(account, NULL, NULL, &constant->mark,
              g_strdup_printf("%d%s%s", constant->value, unit ? " " : "", unit ? unit : ""));
        state_name(account, &constant->mark);
    }
    for (const Role *role = rules->roles; role < rules->roles + rules->role_count; role++) {
        if (role->engine != ENGINE_NO_ROLE)
            continue;
        begin(account, "role", role->id, role->label);
        state(account, NULL, NULL, &role->mark, wording_role(rules, role));
        state_name(account, &role->mark);
    }
    for (const Die *die = rules->dice; die < rules->dice + rules->die_count; die++) {
        begin(account, "die", die->id, die->label);
        state(account, NULL, NULL, &die->mark, listed(die->faces, die->face_count));
        state_name(account, &die->mark);
    }
    for (const Note *note = rules->notes; note < rules->notes + rules->note_count; note++) {
        begin(account, "note", note->id, note->title);
        state(account, NULL, NULL, &note->mark, text_squeeze(note->text));
        state_name(account, &note->mark);
    }
    const Mark latest = {.layer = rules->layer_count - 1};
    g_autofree char *frontage = rules->frontage ? g_strdup_printf("%d", rules->frontage) : NULL;
    begin(account, "scale", "", "Scale");
    state_detail(account, "", "unit", &latest, rules->distance_unit);
    state_detail(account, "", "width of a base", &latest, frontage);
}

static char *precedence(const Table *table, const Row *row)
{
    if (row->overrides_all || row->override_count == 0)
        return g_strdup(row->overrides_all ? " (before all other rows)" : "");
    g_autoptr(GString) ids = g_string_new(NULL);
    for (int i = 0; i < row->override_count; i++)
        text_append_item(ids, ", ", table->rows[row->overrides[i]].id);
    return g_strdup_printf(" (before row%s %s)", row->override_count > 1 ? "s" : "", ids->str);
}

static char *row_outcome(const Ruleset *rules, const Table *table, const Row *row)
{
    char *text = wording_cell(rules, table, &row->cells[0], 0);
    if (row->unless)
        text = joined(joined(text, ", but ", wording_cell(rules, table, &row->instead, 0)), " if ",
                      wording_expr(rules, row->unless));
    return joined(text, "", precedence(table, row));
}

static void state_list_row(Account *account, const Table *table, const Row *row)
{
    const Ruleset *rules = account->rules;
    Row bare = *row;
    bare.label = NULL;
    char *text = joined(wording_row(rules, &bare), ": ", row_outcome(rules, table, row));
    state(account, row->id, NULL, &row->mark, text)->caption =
        joined(wording_row(rules, row), ": ", row_outcome(rules, table, row));
}

static char *column_heading(const Column *column)
{
    return listed(column->headings, column->heading_count);
}

static void state_columns(Account *account, const Table *table)
{
    state_detail(account, "", "heading of the rows", &table->mark, table->corner_label);
    for (const Column *column = table->columns; column < table->columns + table->column_count; column++) {
        g_autofree char *heading = column_heading(column);
        g_autofree char *piece = g_strconcat(" column\n", column->id, NULL);
        g_autofree char *what = g_strconcat(heading, " applies to", NULL);
        state_detail(account, column->id, "column heading", &column->mark, heading);
        state(account, piece, what, &column->mark, wording_expr(account->rules, column->when))->told =
            TOLD_IF_ALTERED;
    }
}

static void state_grid_row(Account *account, const Table *table, const Row *row)
{
    const char *label = row->label ? row->label : row->id;
    int grid = account->whole, place = (int)account->statements->len;
    state(account, row->id, label, &row->mark, NULL)->told = TOLD_IF_ADDED_OR_REMOVED;
    account->whole = place;
    GString *cells = g_string_new(NULL);
    for (int i = 0; i < row->cell_count; i++) {
        const Column *column = &table->columns[i];
        g_autofree char *piece = g_strjoin("\n", row->id, column->id, NULL);
        g_autofree char *over = table->column_count > 1 ? column_heading(column) : NULL;
        g_autofree char *heading = g_strjoin(", ", label, over, NULL);
        Mark mark = {.layer = MAX(row->cells[i].mark.layer, MAX(row->mark.layer, column->mark.layer))};
        char *text = wording_cell(account->rules, table, &row->cells[i], i);
        g_string_append_printf(cells, "%s%s", i ? ", " : "", text);
        state(account, piece, heading, &mark, text);
    }
    g_autofree char *piece = g_strconcat(row->id, "\n when", NULL);
    g_autofree char *heading = g_strconcat(label, " applies to", NULL);
    if (table->found_fact < 0)
        state(account, piece, heading, &row->mark,
              joined(wording_expr(account->rules, row->when), "", precedence(table, row)));
    state_detail(account, row->id, "row heading", &row->mark, label);
    g_array_index(account->statements, Statement, place).text = g_string_free(cells, FALSE);
    account->whole = grid;
}

/* From here on, the pieces of the part in hand come and go with it. */
static void state_whole(Account *account, const Mark *mark, const char *words)
{
    state(account, " whole", NULL, mark, g_strdup(words))->told = TOLD_IF_ADDED_OR_REMOVED;
    account->whole = (int)account->statements->len - 1;
}

static void state_tables(Account *account)
{
    const Ruleset *rules = account->rules;
    for (const Table *table = rules->tables; table < rules->tables + rules->table_count; table++) {
        begin(account, "table", table->id, table->title);
        state_name(account, &table->mark);
        if (table->is_grid) {
            state_whole(account, &table->mark, "the whole table");
            state_columns(account, table);
        }
        for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
            if (row->hidden)
                continue;
            (table->is_grid ? state_grid_row : state_list_row)(account, table, row);
            state_detail(account, row->id, "heading over a row", &row->mark, row->group);
        }
        state_footnotes(account, table->footnotes, table->footnote_count);
    }
}

static void state_sums(Account *account)
{
    const Ruleset *rules = account->rules;
    for (const Sum *sum = rules->sums; sum < rules->sums + rules->sum_count; sum++) {
        begin(account, "sum", sum->id, sum->title);
        state_name(account, &sum->mark);
        for (const Term *term = sum->terms; term < sum->terms + sum->term_count; term++) {
            Term bare = *term;
            bare.caption = NULL;
            char *text = joined(wording_addition(rules, term), " ", wording_term(rules, &bare));
            state(account, term->id, NULL, &term->mark, text)->caption =
                joined(wording_addition(rules, term), " ", wording_term(rules, term));
            state_detail(account, term->id, "heading over a row", &term->mark, term->group);
        }
        state_footnotes(account, sum->footnotes, sum->footnote_count);
    }
}

static void state_effects(Account *account)
{
    const Ruleset *rules = account->rules;
    for (const Effect *effect = rules->effects; effect < rules->effects + rules->effect_count; effect++) {
        g_autofree char *does = wording_effect(rules, effect);
        begin(account, "effect", effect->id, "Results");
        state(account, NULL, effect->id, &effect->mark, g_strdup(*does ? does : "only reported"));
        state_detail(account, "", "name", &effect->mark, effect->label);
        state_detail(account, "", "name for several", &effect->mark, effect->plural);
    }
    for (const Settle *settle = rules->settles; settle < rules->settles + rules->settle_count; settle++) {
        begin(account, "settle", settle->id, "After a result");
        state(account, NULL, NULL, &settle->mark, wording_settle(rules, settle));
        state_detail(account, "", "caption", &settle->mark, settle->caption);
    }
}

static void state_procedures(Account *account)
{
    const Ruleset *rules = account->rules;
    for (int i = 0; i < rules->procedure_count; i++) {
        const Procedure *procedure = &rules->procedures[i];
        begin(account, "procedure", procedure->id, procedure->title);
        state_name(account, &procedure->mark);
        for (const Step *step = procedure->steps; step < procedure->steps + procedure->step_count; step++) {
            state(account, step->id, NULL, &step->mark, wording_step(rules, procedure, step));
            state_detail(account, step->id, "reason for refusing", &step->mark, step->reason.text);
        }
    }
}

static void state_requirements(Account *account, const Requirement *requirements, int count)
{
    for (const Requirement *each = requirements; each < requirements + count; each++) {
        state(account, each->id, "condition", &each->mark, wording_requirement(account->rules, each));
        state_detail(account, each->id, "reason for refusing", &each->mark, each->reason.text);
    }
}

static void state_verbs(Account *account)
{
    const Ruleset *rules = account->rules;
    begin(account, "units", "", "Every unit");
    state_requirements(account, rules->unit_requirements, rules->unit_requirement_count);
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        g_autofree char *title = g_strdup_printf("The order \"%s\"", verb->label);
        begin(account, "verb", verb->id, title);
        state(account, NULL, NULL, &verb->mark, wording_verb(rules, verb));
        state(account, " say", "wording", &verb->mark, text_squeeze(verb->say));
        state_detail(account, "", "name", &verb->mark, verb->label);
        state_detail(account, "", "help", &verb->mark, verb->help);
        state_requirements(account, verb->requirements, verb->requirement_count);
    }
}

static void state_sequence(Account *account)
{
    const Ruleset *rules = account->rules;
    const Sequence *sequence = &rules->sequence;
    GString *order = g_string_new(!sequence->alternating  ? "both sides at once"
                                  : sequence->both_bounds ? "a bound each"
                                                          : "one bound a turn");
    g_string_append(order, sequence->swap_lead ? ", the lead changing each turn" : "");
    for (int i = 0; i < sequence->phase_count; i++) {
        const Phase *phase = &sequence->phases[i];
        g_string_append_printf(order, "%s%s", i ? ", " : ": ", phase->title);
        begin(account, "phase", phase->id, phase->title);
        state_detail(account, "", "summary", &phase->mark, phase->summary);
        for (const Each *each = phase->steps; each < phase->steps + phase->step_count; each++) {
            state(account, each->id, NULL, &each->mark, wording_each(rules, each));
            state_detail(account, each->id, "name of a step", &each->mark, each->label);
        }
    }
    begin(account, "sequence", "", "Sequence of play");
    state(account, NULL, NULL, &(Mark){.layer = rules->layer_count - 1}, g_string_free(order, FALSE));
    begin(account, "victory", "", "Victory");
    state(account, NULL, NULL, &rules->victory.mark, wording_victory(rules))->caption =
        rules->victory.text ? text_squeeze(rules->victory.text) : NULL;
}

static void state_board(Account *account)
{
    const BoardRules *board = account->rules->board;
    g_auto(GStrv) lines = board ? wording_board(account->rules) : NULL;
    begin(account, "board", "", "The map");
    for (int i = 0; lines && lines[i]; i++) {
        g_autofree char *piece = g_strdup_printf("%d", i);
        if (*lines[i])
            state(account, piece, NULL, &board->mark, g_strdup(lines[i]));
    }
}

/* Steps for different parties may share an id, so repeats of a key are told apart by their order. */
static void number_repeats(GArray *statements)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < statements->len; i++) {
        Statement *statement = &g_array_index(statements, Statement, i);
        char *key = statement->key;
        int count = GPOINTER_TO_INT(g_hash_table_lookup(seen, key));
        statement->key = g_strdup_printf("%s\n%d", key, count);
        g_hash_table_insert(seen, key, GINT_TO_POINTER(count + 1));
    }
}

GArray *changes_statements(const Ruleset *rules)
{
    Account account = {.rules = rules, .statements = array_new(sizeof(Statement), clear_statement)};
    state_tables(&account);
    state_sums(&account);
    state_names(&account);
    state_facts(&account);
    state_effects(&account);
    state_procedures(&account);
    state_verbs(&account);
    state_sequence(&account);
    state_board(&account);
    number_repeats(account.statements);
    return account.statements;
}

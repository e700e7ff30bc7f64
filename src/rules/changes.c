/* Each rule set is put into words, one statement for each part, and the two lists are compared. */
#include "rules/changes.h"

#include "base/array.h"
#include "base/text.h"
#include "rules/storage.h"
#include "rules/wording.h"
#include "rules/wording_parts.h"

#include <string.h>

typedef struct {
    char *key;         /* the part's ids */
    char *what, *text; /* where it is, and what it says */
    char *caption;     /* an author's words for the same, or NULL */
    int layer;
    int whole;     /* the statement that this is a piece of, or -1 */
    bool is_whole; /* it counts only if added or removed: its pieces tell of any other change */
    bool matched;
} Statement;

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

static void state_facts(Account *account)
{
    const Ruleset *rules = account->rules;
    /* Adding or removing an option leaves no trace in its fact's mark. */
    const Mark latest = {.layer = rules->layer_count - 1};
    for (const Fact *fact = rules->facts; fact < rules->facts + rules->fact_count; fact++) {
        if (fact->of == OF_ENGINE)
            continue;
        begin(account, "fact", fact->id, fact->label);
        const Mark *mark = fact->option_count && !fact->is ? &latest : &fact->mark;
        state(account, NULL, NULL, mark, wording_fact(rules, fact));
        for (int i = 0; fact->choice == fact - rules->facts && i < fact->class_count; i++) {
            const Class *group = &fact->classes[i];
            GString *members = g_string_new(group->option_count ? "" : "none");
            for (int j = 0; j < group->option_count; j++)
                g_string_append_printf(members, "%s%s", j ? ", " : "",
                                       fact->options[group->options[j]].label);
            state(account, group->id, group->label, &group->mark, g_string_free(members, FALSE));
        }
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
    }
    for (int i = 0; i < rules->role_count; i++) {
        begin(account, "role", rules->roles[i].id, rules->roles[i].label);
        if (rules->roles[i].engine == ENGINE_NO_ROLE)
            state(account, NULL, NULL, &rules->roles[i].mark, wording_role(rules, &rules->roles[i]));
    }
    for (int i = 0; i < rules->die_count; i++) {
        GString *faces = g_string_new(NULL);
        for (int j = 0; j < rules->dice[i].face_count; j++)
            g_string_append_printf(faces, "%s%s", j ? ", " : "", rules->dice[i].faces[j]);
        begin(account, "die", rules->dice[i].id, rules->dice[i].label);
        state(account, NULL, NULL, &rules->dice[i].mark, g_string_free(faces, FALSE));
    }
    for (int i = 0; i < rules->note_count; i++) {
        begin(account, "note", rules->notes[i].id, rules->notes[i].title ? rules->notes[i].title : "Note");
        state(account, NULL, NULL, &rules->notes[i].mark, text_squeeze(rules->notes[i].text));
    }
}

static char *row_outcome(const Ruleset *rules, const Table *table, const Row *row)
{
    char *text = wording_cell(rules, table, &row->cells[0], 0);
    if (row->unless)
        text = joined(joined(text, ", but ", wording_cell(rules, table, &row->instead, 0)), " if ",
                      wording_expr(rules, row->unless));
    if (row->overrides_all || row->override_count)
        text = joined(text, " ",
                      g_strdup(row->overrides_all ? "(before all other rows)" : "(before some other rows)"));
    return text;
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
    GString *heading = g_string_new(NULL);
    for (int i = 0; i < column->heading_count; i++)
        g_string_append_printf(heading, "%s%s", i ? ", " : "", column->headings[i]);
    return g_string_free(heading, FALSE);
}

static void state_grid_row(Account *account, const Table *table, const Row *row)
{
    const char *label = row->label ? row->label : row->id;
    int grid = account->whole, place = (int)account->statements->len;
    state(account, row->id, label, &row->mark, NULL)->is_whole = true;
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
        state(account, piece, heading, &row->mark, wording_expr(account->rules, row->when));
    g_array_index(account->statements, Statement, place).text = g_string_free(cells, FALSE);
    account->whole = grid;
}

/* From here on, the pieces of the part in hand come and go with it. */
static void state_whole(Account *account, const Mark *mark, const char *words)
{
    state(account, " whole", NULL, mark, g_strdup(words))->is_whole = true;
    account->whole = (int)account->statements->len - 1;
}

static void state_tables(Account *account)
{
    const Ruleset *rules = account->rules;
    for (const Table *table = rules->tables; table < rules->tables + rules->table_count; table++) {
        begin(account, "table", table->id, table->title);
        if (table->is_grid)
            state_whole(account, &table->mark, "the whole table");
        for (const Row *row = table->rows; row < table->rows + table->row_count; row++)
            if (!row->hidden)
                (table->is_grid ? state_grid_row : state_list_row)(account, table, row);
        state_footnotes(account, table->footnotes, table->footnote_count);
    }
    for (const Sum *sum = rules->sums; sum < rules->sums + rules->sum_count; sum++) {
        begin(account, "sum", sum->id, sum->title);
        for (const Term *term = sum->terms; term < sum->terms + sum->term_count; term++) {
            Term bare = *term;
            bare.caption = NULL;
            char *text = joined(wording_addition(rules, term), " ", wording_term(rules, &bare));
            state(account, term->id, NULL, &term->mark, text)->caption =
                joined(wording_addition(rules, term), " ", wording_term(rules, term));
        }
        state_footnotes(account, sum->footnotes, sum->footnote_count);
    }
}

static void state_procedures(Account *account)
{
    const Ruleset *rules = account->rules;
    for (int i = 0; i < rules->effect_count; i++) {
        begin(account, "effect", rules->effects[i].id, "Results");
        state(account, NULL, rules->effects[i].id, &rules->effects[i].mark,
              wording_effect(rules, &rules->effects[i]));
    }
    for (int i = 0; i < rules->settle_count; i++) {
        begin(account, "settle", rules->settles[i].id, "After a result");
        state(account, NULL, NULL, &rules->settles[i].mark, wording_settle(rules, &rules->settles[i]));
    }
    for (int i = 0; i < rules->procedure_count; i++) {
        const Procedure *procedure = &rules->procedures[i];
        begin(account, "procedure", procedure->id, procedure->title);
        for (const Step *step = procedure->steps; step < procedure->steps + procedure->step_count; step++)
            state(account, step->id, NULL, &step->mark, wording_step(rules, procedure, step));
    }
}

static void state_requirements(Account *account, const Requirement *requirements, int count)
{
    for (int i = 0; i < count; i++)
        state(account, requirements[i].id, "condition", &requirements[i].mark,
              wording_requirement(account->rules, &requirements[i]));
}

static void state_turn(Account *account)
{
    const Ruleset *rules = account->rules;
    const Sequence *sequence = &rules->sequence;
    begin(account, "units", "", "Every unit");
    state_requirements(account, rules->unit_requirements, rules->unit_requirement_count);
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        g_autofree char *title = g_strdup_printf("The order \"%s\"", verb->label);
        begin(account, "verb", verb->id, title);
        state(account, NULL, NULL, &verb->mark, wording_verb(rules, verb));
        state(account, " say", "wording", &verb->mark, g_strdup(verb->say ? verb->say : ""));
        state_requirements(account, verb->requirements, verb->requirement_count);
    }
    GString *order = g_string_new(!sequence->alternating  ? "both sides at once"
                                  : sequence->both_bounds ? "a bound each"
                                                          : "one bound a turn");
    g_string_append(order, sequence->swap_lead ? ", the lead changing each turn" : "");
    for (int i = 0; i < sequence->phase_count; i++) {
        const Phase *phase = &sequence->phases[i];
        g_string_append_printf(order, "%s%s", i ? ", " : ": ", phase->title);
        begin(account, "phase", phase->id, phase->title);
        for (const Each *each = phase->steps; each < phase->steps + phase->step_count; each++)
            state(account, each->id, NULL, &each->mark, wording_each(rules, each));
    }
    begin(account, "sequence", "", "Sequence of play");
    state(account, NULL, NULL, &(Mark){.layer = rules->layer_count - 1}, g_string_free(order, FALSE));
    begin(account, "victory", "", "Victory");
    state(account, NULL, NULL, &rules->victory.mark, wording_victory(rules))->caption =
        rules->victory.text ? text_squeeze(rules->victory.text) : NULL;
    begin(account, "board", "", "The map");
    if (rules->board)
        state(account, NULL, NULL, &rules->board->mark, wording_board(rules));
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

static GArray *statements_of(const Ruleset *rules)
{
    Account account = {.rules = rules, .statements = array_new(sizeof(Statement), clear_statement)};
    state_tables(&account);
    state_names(&account);
    state_facts(&account);
    state_procedures(&account);
    state_turn(&account);
    number_repeats(account.statements);
    return account.statements;
}

/* A caption is used only where it shows the difference. */
static void add_change(Ruleset *rules, GArray *changes, const Statement *before, const Statement *after,
                       int layer)
{
    const Statement *either = after ? after : before;
    bool captioned = either->caption && !(before && after && g_strcmp0(before->caption, after->caption) == 0);
    Change change = {
        .what = storage_text(rules, either->what),
        .before = before ? storage_text(rules, captioned && before->caption ? before->caption : before->text)
                         : NULL,
        .after = after ? storage_text(rules, captioned ? after->caption : after->text) : NULL,
        .layer = layer,
    };
    g_array_append_val(changes, change);
}

static bool goes_with_its_whole(const GArray *statements, const Statement *statement)
{
    return statement->whole >= 0 && !g_array_index(statements, Statement, statement->whole).matched;
}

void changes_list(Ruleset *rules, const Ruleset *base)
{
    g_autoptr(GArray) old = statements_of(base);
    g_autoptr(GArray) new = statements_of(rules);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < old->len; i++)
        g_hash_table_insert(by_key, g_array_index(old, Statement, i).key, &g_array_index(old, Statement, i));
    for (guint i = 0; i < new->len; i++) {
        Statement *after = &g_array_index(new, Statement, i);
        Statement *before = g_hash_table_lookup(by_key, after->key);
        if (before)
            before->matched = after->matched = true;
        /* A row that only reads differently because a constant or label changed is not a change of its own.
         */
        if (before ? !after->is_whole && after->layer >= base->layer_count &&
                         strcmp(before->text, after->text) != 0
                   : !goes_with_its_whole(new, after))
            add_change(rules, changes, before, after,
                       after->layer >= base->layer_count ? after->layer : rules->layer_count - 1);
    }
    for (guint i = 0; i < old->len; i++)
        if (!g_array_index(old, Statement, i).matched &&
            !goes_with_its_whole(old, &g_array_index(old, Statement, i)))
            add_change(rules, changes, &g_array_index(old, Statement, i), NULL,
                       MIN(base->layer_count, rules->layer_count - 1));
    rules->changes = storage_array(rules, changes, &rules->change_count);
}

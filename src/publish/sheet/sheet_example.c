/* One of the rule set's examples of a fight, worked through. Its words are the evaluator's, not the example's
 * title, so they cannot disagree with the ruling. */
#include "publish/sheet/sheet_private.h"

#include "eval/dice.h"
#include "eval/examples.h"
#include "eval/outcome.h"
#include "eval/scene.h"
#include "rules/model/names.h"

enum { MOST_LINES = 14, MOST_DICE = 12, MOST_FACTORS = 2, MOST_TRIED = 200 };

typedef struct {
    Scene *scene;
    GArray *givens; /* as they were before the fight */
    Working *working;
    Program *program;
    Run *run;
} Worked;

static void worked_clear(Worked *worked)
{
    g_clear_pointer(&worked->run, run_free);
    g_clear_pointer(&worked->program, program_free);
    g_clear_pointer(&worked->working, g_array_unref);
    g_clear_pointer(&worked->givens, g_array_unref);
    g_clear_pointer(&worked->scene, scene_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Worked, worked_clear)

static const char *letter_of(G_GNUC_UNUSED World *world, int entity)
{
    return entity == SCENE_A ? "A" : "B";
}

/* False unless it is a fight between just two, which runs to its end. */
static bool work(Worked *worked, const Ruleset *rules, const Example *example)
{
    if (example->procedure < 0 || !example->dice || !example->facts ||
        rules->procedures[example->procedure].party_count != 2)
        return false;
    World *world = &(worked->scene = scene_new(rules))->world;
    g_auto(GStrv) words = g_strsplit_set(example->facts, EXAMPLE_SEPARATORS, -1);
    for (char **word = words; *word; word++) {
        g_autofree char *fault = **word ? scene_give(worked->scene, *word) : NULL;
        if (fault)
            return false;
    }
    world->name = letter_of;
    worked->givens = g_array_copy(worked->scene->givens);
    worked->working = working_new();
    worked->run = run_new(worked->program = program_new(rules, example->procedure));
    run_start(worked->run, world, SCENE_A, SCENE_B, worked->working);
    return worked->scene->names->len == 2 && dice_run_given(worked->run, example->dice) == RUN_DONE &&
           made_finish(&worked->run->made, world, worked->run->results, worked->working).kind == EVAL_OK;
}

/* The best is short, has a result, has ordinary dice, and shows a modifier or two at work. 0 if it will not
 * do. */
static int merit(const Sheet *sheet, const Example *example)
{
    g_auto(Worked) worked = {0};
    if (!work(&worked, sheet->rules, example) || worked.working->len > MOST_LINES ||
        !sheet_shows(sheet, &sheet->rules->procedures[example->procedure].mark))
        return 0;
    int factors = 0, dice = 0, odd = 0;
    for (guint i = 0; i < worked.working->len; i++) {
        const Line *line = &g_array_index(worked.working, Line, i);
        if (line->mark && !sheet_shows(sheet, line->mark))
            return 0;
        factors += line->kind == LINE_FACTOR && line->number != 0;
        dice += line->faces ? (int)g_strv_length(line->faces) : 0;
        bool extreme = line->faces && (line->number <= 1 || line->number == line->sides);
        odd += 12 * extreme + (line->kind == LINE_CALL || line->kind == LINE_EFFECT);
    }
    g_autofree char *outcome = outcome_text(worked.run->results, 0, &worked.scene->world, NOBODY);
    return !outcome || dice > MOST_DICE
               ? 0
               : 100 + 20 * MIN(factors, MOST_FACTORS) - 3 * (int)worked.givens->len - 2 * odd;
}

const Example *sheet_best_example(const Sheet *sheet)
{
    const Example *best = NULL;
    for (int i = 0, most = 0; !sheet->filter && i < MIN(sheet->rules->example_count, MOST_TRIED); i++) {
        int own = merit(sheet, &sheet->rules->examples[i]);
        best = own > most ? &sheet->rules->examples[i] : best;
        most = MAX(most, own);
    }
    return best;
}

/* Returns whether there were any. */
static bool say_givens(const Sheet *sheet, DocText *text, const GArray *givens, int entity, const char *lead)
{
    int runs = text->count;
    for (guint i = 0; i < givens->len; i++) {
        const Given *given = &g_array_index(givens, Given, i);
        const Fact *fact = &sheet->rules->facts[given->fact];
        if (given->entity != entity)
            continue;
        g_autofree char *value = names_fact_value(sheet->rules, fact, given->value);
        doc_add(text, DOC_PLAIN, lead);
        lead = ", ";
        if (fact->type == TYPE_FLAG && !given->value && !fact->negative_label)
            doc_add(text, DOC_PLAIN, "not ");
        sheet_say(sheet, text, DOC_PLAIN, 0,
                  fact->type == TYPE_CHOICE                                          ? value
                  : fact->type == TYPE_FLAG && !given->value && fact->negative_label ? fact->negative_label
                                                                                     : fact->label);
        if (fact->type == TYPE_NUMBER)
            sheet_number(sheet, doc_add(text, DOC_PLAIN, " "), DOC_PLAIN,
                         (SheetNumber){given->value, fact->choice, value, fact->is_distance, false});
    }
    return text->count > runs;
}

/* In a table of named values, it is the column that says what was read. */
static const char *name_of(const Ruleset *rules, const Line *line)
{
    int index = line->kind == LINE_ROW ? NAMES_FIND(rules->tables, rules->table_count, line->id) : -1;
    const Table *table = index < 0 ? NULL : &rules->tables[index];
    for (int i = 0; table && table->field_count > 1 && i < table->column_count; i++) {
        const Column *column = &table->columns[i];
        if (column->id == line->column && !column->when && column->heading_count == 1)
            return column->headings[0];
    }
    return line->label;
}

static void say_line(const Sheet *sheet, DocText *text, const Line *line)
{
    sheet_say(sheet, text, DOC_PLAIN, SAY_CAPITAL, name_of(sheet->rules, line));
    for (char **face = line->faces; face && *face; face++) {
        doc_add(text, DOC_PLAIN, " ");
        if (line->sides)
            doc_die(text, (int)g_ascii_strtoll(*face, NULL, 10), line->sides);
        else
            doc_addf(text, DOC_PLAIN, "[%s]", *face);
    }
    bool one_die =
        line->faces && line->faces[0] && !line->faces[1] && g_strcmp0(line->faces[0], line->text) == 0;
    if (line->text && !one_die)
        sheet_say(sheet, doc_add(text, DOC_PLAIN, line->number == VALUE_NONE || line->faces ? ": " : " "),
                  DOC_BOLD, 0, line->text);
    doc_add(text, DOC_PLAIN, ". ");
}

/* A figure that a table only hands on is said once. */
static bool is_handed_on(const Working *working, guint index)
{
    const Line *line = &g_array_index(working, Line, index);
    return index + 1 < working->len && line->kind == LINE_ROW &&
           (line[1].kind == LINE_ROW || g_strcmp0(line->label, line[1].label) == 0) &&
           line[1].entity == line->entity && g_strcmp0(line->text, line[1].text) == 0;
}

/* Where both roll, how many lines lead up to their totals. */
static guint opposed_lines(const Working *working)
{
    bool rolls[2] = {false, false};
    guint count = 0;
    for (; count < working->len; count++) {
        const Line *line = &g_array_index(working, Line, count);
        if (line->depth > 0 || line->entity == NOBODY ||
            (line->number == VALUE_NONE && (rolls[0] || rolls[1])))
            break;
        rolls[line->entity == SCENE_B] |= line->kind == LINE_ROLL;
    }
    return rolls[0] && rolls[1] ? count : 0;
}

/* Each of two who roll has his sum in one piece. */
static void say_working(const Sheet *sheet, DocText *text, const Working *working)
{
    guint opposed = opposed_lines(working);
    int speaker = NOBODY;
    for (int pass = SCENE_A; pass <= SCENE_B; pass++)
        for (guint i = 0; i < working->len; i++) {
            const Line *line = &g_array_index(working, Line, i);
            if (pass != (i < opposed ? line->entity : SCENE_B) || is_handed_on(working, i) ||
                line->kind == LINE_CALL || g_strcmp0(line->text, "–") == 0)
                continue;
            if (line->entity != speaker && line->entity != NOBODY)
                doc_addf(text, DOC_BOLD | DOC_ACCENT, "%s:\u00A0", letter_of(NULL, speaker = line->entity));
            say_line(sheet, text, line);
        }
}

void sheet_example(Sheet *sheet, const Example *example)
{
    g_auto(Worked) worked = {0};
    if (!work(&worked, sheet->rules, example))
        return;
    DocText *text = doc_note(sheet->doc, NULL);
    DocBlock *block = sheet->doc->blocks->pdata[sheet->doc->blocks->len - 1];
    block->optional = true;
    sheet_say(sheet, doc_add(text, DOC_BOLD | DOC_ACCENT, "Example: "), DOC_BOLD | DOC_ACCENT, 0,
              sheet->rules->procedures[example->procedure].title);
    Provenance furthest = sheet->rules->procedures[example->procedure].mark;
    for (guint i = 0; i < worked.working->len; i++) {
        const Provenance *mark = g_array_index(worked.working, Line, i).mark;
        furthest.origin = mark ? MAX(furthest.origin, mark->origin) : furthest.origin;
    }
    sheet_mark(sheet, text, &furthest, NULL);
    for (int party = SCENE_A; party <= SCENE_B; party++) {
        doc_addf(text, DOC_PLAIN, "%s%s", party == SCENE_A ? "  " : " against ", letter_of(NULL, party));
        if (say_givens(sheet, text, worked.givens, party, " ("))
            doc_add(text, DOC_PLAIN, ")");
    }
    say_givens(sheet, text, worked.givens, NOBODY, "; ");
    doc_add(text, DOC_PLAIN, ". ");
    say_working(sheet, text, worked.working);
}

/* What the parts of the rulebook share while it is written. */
#pragma once

#include "rules/model/reads.h"
#include "rules/rulebook/rulebook.h"

typedef struct {
    const Ruleset *rules;
    unsigned omitted;
    RuleFilter *keeps;
    const void *data;
    GPtrArray *blocks;
    GPtrArray *made;    /* expressions, which last as long as the writer */
    GHashTable *uses;   /* how often the rule set names each definition */
    GHashTable *terms;  /* of each definition that is leaned on */
    const char *foe;    /* what a term that is first met now calls its foe, if not "enemy" */
    const char *note;   /* while set, lines are not kept, since this stands for them */
    GPtrArray *pending; /* the same, in the order that they were met */
} RuleWriter;

/* lines.c */

/* A line of a block, made of clauses that each have a mark. */
typedef struct {
    RuleWriter *writer;
    ProseVoice voice;
    GString *text;
    GPtrArray *said;     /* the expressions in it */
    const char *caption; /* an author's words for them, if the line is that */
    Origin within;       /* what the block's or the line's own mark says */
    Origin folded;       /* the furthest from the source of what is folded into the clause in hand */
} RuleLine;

bool writer_keeps(const RuleWriter *writer, const Provenance *mark, const Expr *when);

/* The text of the note that is printed in the place of this rule, or NULL. */
const char *writer_note_for(const RuleWriter *writer, const Provenance *rule);

RuleBlock *writer_block(RuleWriter *writer, RuleBlockKind kind, int section, const char *id,
                        const char *title, const Provenance *mark);

RuleLine line_start(RuleWriter *writer, const Provenance *within);
void line_clear(RuleLine *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RuleLine, line_clear)

void line_words(RuleLine *line, const char *format, ...) G_GNUC_PRINTF(2, 3);
void line_name(RuleLine *line, const char *name);

/* Opens with a name and its mark, which then holds for the whole line. Returns the length so far. */
gsize line_heading(RuleLine *line, const char *name, const Provenance *mark);

/* Each adds `lead` and then the thing, or else nothing if that is NULL. A lead that begins with a stop loses
 * it at the start of a line or after a name's colon. */
void line_lead(RuleLine *line, const char *lead);
void line_expr(RuleLine *line, const char *lead, const Expr *expr);
void line_lookup(RuleLine *line, const char *lead, const Expr *expr); /* with how a grid is entered */
void line_distance(RuleLine *line, const char *lead, const Expr *expr);
void line_procedure(RuleLine *line, const char *lead, int procedure);
void line_requirement(RuleLine *line, const char *lead, const Expr *when, const Expr *that);

/* Leaves out what is book-keeping, or is plain from the label of `effect`, unless that is NULL. */
void line_changes(RuleLine *line, const Assignment *changes, int count, const Effect *effect);

/* Whether `words` have the stem of the last word of `label`. */
bool words_echo(const char *words, const char *label);

/* A caption of "-" says that there is nothing to say. */
static inline bool is_silent(const char *caption)
{
    return g_strcmp0(caption, "-") == 0;
}

/* An author's words, in the place of these expressions, any of which may be NULL. */
void line_caption(RuleLine *line, const char *caption, const Expr *const *exprs, guint count);

/* Ends a clause. */
void line_mark(RuleLine *line, const Provenance *mark);

/* Adds the line to the block as a sentence, unless it is empty, and leaves it empty. */
void line_finish(RuleLine *line, RuleBlock *block);

/* fold.c */

/* How much can stand in the place of a name and still be read at a glance. */
typedef enum {
    ROOM_NAME,
    ROOM_PHRASE, /* a plain sum, or a few tests that must all hold */
    ROOM_CLAUSE, /* anything but a choice among cases */
    ROOM_ANY
} Room;

/* What to put for a name, or NULL to leave it. */
typedef const Expr *Unfolder(void *data, const Expr *name, Room room);

const Expr *fold_names(RuleWriter *writer, const Expr *expr, Room room, Unfolder *unfold, void *data);
Room fold_room_needed(const Expr *expr);
const Expr *fold_make(RuleWriter *writer, Expr expr);
const Expr *fold_join(RuleWriter *writer, ExprKind kind, const Expr *x,
                      const Expr *y); /* either may be NULL */
bool fold_has_dice(const Expr *sum);

/* Adds the tests that must all hold. */
void fold_conjuncts(const Expr *expr, GPtrArray *tests);

/* The effects without their book-keeping, or NULL if that leaves none. */
const Expr *fold_effects(RuleWriter *writer, const Expr *effects);

/* What a sum, or a table of one column, comes to. */
const Expr *fold_sum(RuleWriter *writer, const Sum *sum, Origin *origin);
const Expr *fold_table(RuleWriter *writer, const Table *table, Origin *origin);

/* With each helper that has no label, and is used but once, written out in its place. */
const Expr *fold_helpers(RuleWriter *writer, const Expr *expr, Origin *origin);
void fold_count_uses(RuleWriter *writer);

/* The Fact, Role, Table, Sum, Constant or Effect that it names, or NULL. */
const void *fold_definition(const Ruleset *rules, const Expr *expr);

/* step_names.c */

/* What a procedure's values are called. One that only amends an earlier value has that one's name. */
typedef struct {
    char **names;
    bool *is_own, *is_taken;
    int *reads;           /* by steps that do something */
    const Step **setters; /* NULL unless just one step sets it */
    int *amended;         /* the slot that it takes over from, or -1 */
    bool *does_something; /* for each step */
} StepNames;

StepNames step_names_of(const Ruleset *rules, const Procedure *procedure);
void step_names_clear(StepNames *names);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StepNames, step_names_clear)

/* rolls.c */

/* `just_found` is the slot that the line before has set, or -1. */
void write_roll(RuleLine *line, const Step *step, int just_found);
void write_faces(RuleLine *line, const Die *die);

/* repeats.c, allocate.c: `lines` is how many the step's body has come to. */

#define ACTING_UNIT "acting unit" /* the party, where "it" is a member of a list */

void write_opening(RuleLine *line, const Step *step); /* its label and its condition */
void write_next_steps(RuleLine *line, const char *lead, int lines);
void write_repeat(RuleLine *line, const Step *step, int lines);
void write_allocate(RuleLine *line, const Step *step, int lines);

/* choices.c */

void write_choose(RuleLine *line, const Step *step);
void write_search(RuleLine *line, const RetreatSearch *search);

/* procedures.c, orders.c, battle.c */

void write_procedure(RuleWriter *writer, const Procedure *procedure);
void write_phase(RuleWriter *writer, int phase);
void write_orders(RuleWriter *writer, int phase);
void write_victory(RuleWriter *writer);
void write_settles(RuleWriter *writer);
void write_board(RuleWriter *writer);

/* cards.c */

void write_deck(RuleWriter *writer, int deck);
void write_draw(RuleLine *line, const Each *each);
void write_activation(RuleWriter *writer, int phase);

/* terms.c */

/* Notes the terms that `expr` needs. `caption`, unless NULL, is what the sheet says in its place: then only
 * those that it names, or that hold a figure, are needed. */
void terms_lean_on(RuleWriter *writer, const Expr *expr, int section, const char *caption);
void terms_of_tables(RuleWriter *writer);
void write_terms(RuleWriter *writer);
void term_free(void *data);

/* definitions.c: each adds nothing if the name says it all. */

void define(RuleLine *line, const Expr *name);
void define_limits(RuleLine *line, const Expr *name);
void define_on_map(RuleLine *line, const Expr *name);
const Provenance *definition_mark(const Ruleset *rules, const Expr *name);

/* A proved rule set, as docs/rules.md, docs/turns.md and docs/board.md describe it. Built-in rule sets are
 * const data of these types, and a file loads into the same ones. Everything is immutable and belongs to
 * the Ruleset. An index that is not given is -1; a pointer that is not given is NULL, except that every
 * `label` and `title` falls back on the id. An author's words come with their figures filled in, and those
 * that did not agree with their rule are as if not given. */
#pragma once

#include "base/ints.h"
#include "base/source.h"
#include "rules/model/card_model.h"
#include "rules/model/choice_model.h"
#include "rules/model/expr.h"
#include "rules/model/profile_model.h"
#include "rules/model/turn_model.h"

#include <stdint.h>

typedef struct {
    const char *id, *title, *reason;
    Origin origin; /* reading or house */
    Site site;
} Ruling;

typedef struct {
    const char *id, *label;
    int value, choice;
    const char *text; /* its value as typed */
    bool is_distance, on_sheet;
    int phase;
    Provenance mark;
} Constant;

typedef struct {
    const char *id, *label, *look;
    const char *also; /* its other names, parted by commas */
    Provenance mark;
} Option;

typedef struct {
    const char *id, *label;
    const int *options;
    int option_count;
    Provenance mark;
} Class;

typedef enum {
    OF_UNIT,
    OF_SITUATION,
    OF_PAIR,
    OF_CONTACT,
    OF_ORDER,
    OF_PLACE,
    OF_EDGE,
    OF_COMMAND,
    OF_SIDE,
    OF_BATTLE,
    OF_STEP,
    OF_DERIVED, /* has `is` */
    OF_ENGINE,  /* has `engine` */
} Scope;

typedef struct {
    const char *id; /* an engine fact about a verb is "ordered.VERB" or "aims.VERB" */
    const char *label, *negative_label, *look;
    const char *also;    /* its other names, parted by commas */
    const char *caption; /* an author's words for `is` */
    Type type;           /* number, flag or choice; a derived fact may also be dice */
    Scope of;
    Lasts lasts;
    int min, max; /* for a choice, 0 and option_count - 1 */
    int choice;   /* the fact that declared these options: itself, or the one named in `like` */
    const Option *options;
    int option_count;
    const Class *classes;
    int class_count;
    const Expr *is, *map;
    const Expr *fallback; /* `default`; a flag that has neither one nor `is` gets a literal no */
    EngineFact engine;
    int verb; /* for ENGINE_ORDERED and ENGINE_AIMS */
    bool is_distance, quiet, track;
    bool secret;   /* from the other side */
    bool is_deck;  /* its options are cards */
    bool implied;  /* not declared: it is a <choose>, or a step that a table or a sum reads */
    bool is_score; /* its values are written as in "4+" */
    bool carries;  /* a unit keeps its value for a next battle */
    Provenance mark;
} Fact;

typedef struct {
    const char *id, *label;
    int max; /* members; VALUE_MAX for an engine role */
    Lasts lasts;
    int inverse; /* this role holds the units whose roles[inverse] holds self */
    const Expr *is, *map, *fallback;
    bool follows;
    EngineRole engine;
    Provenance mark;
} Role;

/* One input of a table: a fact, or any other expression that its conditions compare. Index i of a number
 * axis covers cuts[i - 1] up to just under cuts[i]; of a flag or choice axis, the value i. */
typedef struct {
    const Expr *value;
    int count; /* indexes, the one for VALUE_NONE included */
    const int *cuts;
    int cut_count;
    bool may_be_none; /* the last index is for VALUE_NONE */
} Axis;

enum { SELECT_IMPOSSIBLE = 0xffff, TABLE_MAX_CELLS = 1000000 };

/* What the proof leaves behind: the answer for every case, the first axis varying slowest. An entry of a row
 * selector is 2 * row, plus 1 if the row's `unless` holds; of a column selector, the column. */
typedef struct {
    const Axis *axes;
    int axis_count;
    const uint16_t *entries;
    int entry_count;
} Selector;

typedef struct {
    const Expr *value; /* in a `find` grid, the literal key of the row, and `text` is the range */
    const char *text;  /* as typed */
    bool is_coded;     /* `text` is made of its table's codes */
    Provenance mark;
    const char *footnote; /* the sign that points to one */
} Cell;

typedef struct {
    const char *id;            /* a grid's key; a list row without one is named by its number, from "1" */
    const char *label, *group; /* label: a grid's row heading, or a list row's `caption`, which may be NULL */
    const Expr *when, *unless;
    const char *when_text, *unless_text;
    const Cell *cells; /* one for each column */
    int cell_count;
    Cell instead;
    const int *overrides;
    int override_count;
    bool overrides_all, others;
    bool hidden; /* the row that a `find` grid adds for values outside all its ranges */
    int serial;  /* counts through every table row and sum row of the rule set, from 0 */
    Provenance mark;
} Row;

typedef struct {
    const char *id;
    const char *const *headings; /* outermost first */
    int heading_count;
    const Expr *when;
    int field;
    int phase; /* its table's, unless it has its own */
    bool is_distance, is_signed;
    Provenance mark;
} Column;

/* What can be asked of a table: "troops.range". A table that is asked by its name alone has one, with no id.
 */
typedef struct {
    const char *id;
    Type type;
    int choice;
    Selector columns;
} Field;

typedef struct {
    const char *text;
    Provenance mark;
} Footnote;

/* What stands for a result in a grid's cells, and is explained beneath it. */
typedef struct {
    const char *id;              /* its key, in which "#" stands for a number */
    const char *label, *caption; /* either may be NULL */
    const Expr *value;           /* with EXPR_AMOUNT for that number */
    Provenance mark;
} Code;

/* A <table> is a grid with one column. */
typedef struct {
    const char *id, *title;
    const char *corner, *corner_label; /* the heading over the row keys: as an id, and in words */
    bool is_grid, on_sheet;
    int phase;
    int found_fact; /* `find` */
    const Row *rows;
    int row_count;
    const Column *columns;
    int column_count;
    const Field *fields;
    int field_count;
    Selector selector; /* of rows */
    /* Whether the keys have been widened over the values between them, which go to the next up or down. */
    bool rounds_rows, rounds_columns, rounds_up;
    const Expr *shift; /* how many of a field's columns to go to the right, stopping at the edge */
    const Code *codes;
    int code_count;
    const Footnote *footnotes;
    int footnote_count;
    Provenance mark;
} Table;

typedef struct {
    const char *id, *caption, *group;
    const Expr *add, *when, *per;
    const Expr *over; /* a list: the row is tried once for each member, as PARTY_IT */
    const char *add_text, *when_text;
    int serial;
    Provenance mark;
} Term;

typedef struct {
    const char *id, *title;
    int choice; /* how its total is held */
    bool on_sheet, is_distance;
    int phase;
    const Term *terms;
    int term_count;
    const Footnote *footnotes;
    int footnote_count;
    Provenance mark;
} Sum;

typedef struct {
    const char *id, *label;
    const char *const *faces; /* as typed: "3", "sword", "sword+flag" */
    int face_count;
    Provenance mark;
} Die;

typedef struct {
    int fact;
    const Expr *value;
} Assignment;

enum { EFFECT_DESTROYED = 0 }; /* every rule set has it, first */

typedef struct {
    const char *id;
    const char *label;  /* "#" stands for the amount */
    const char *plural; /* the same for amounts other than 1; may be NULL */
    bool worst;         /* merges by the largest amount, not by adding */
    bool quiet, ends_contact, is_distance;
    int severity;
    const Assignment *changes;
    int change_count;
    int link, unlink; /* roles */
    Action action;
    const Expr *span, *through, *shove; /* numbers and conditions of the action */
    bool straight_back;                 /* away="back" */
    const Expr *blocked, *off;          /* effects */
    const RetreatSearch *search;        /* NULL for a push or run that goes straight */
    Provenance mark;
} Effect;

typedef struct {
    const char *id, *caption;
    const Expr *when, *then;
    const Assignment *changes;
    int change_count;
    const int *watched; /* the stored facts that `when` reads, directly or not */
    int watched_count;
    Provenance mark;
} Settle;

typedef enum { TALLY_ADD, TALLY_HIGHEST, TALLY_LOWEST } TallyKind;

/* A symbol that is counted only while a condition holds. */
typedef struct {
    const char *id;
    const Expr *when;
    const Expr *named_by; /* the choice whose option it is, if `when` says no more than that */
    const int *worths;    /* how often each face shows it */
    int worth_count;
} CountedSymbol;

enum { TALLY_MAX_SYMBOLS = 30 };

/* One number read off a roll. With `at_least` or `at_most`, a die is worth 1 if its worth passes and 0 if
 * not. */
typedef struct {
    int slot;
    const char *label;
    TallyKind kind;
    int nth;           /* for highest and lowest, from 1; 0 is the result if there are too few dice */
    const int *worths; /* for each face of a declared die; NULL for a plain die, whose worth is its number */
    int worth_count;
    const CountedSymbol *symbols; /* these add to `worths` */
    int symbol_count;
    const Expr *at_least, *at_most;
} Tally;

typedef enum {
    STEP_LET,
    STEP_ROLL,
    STEP_APPLY,
    STEP_CALL,
    STEP_REQUIRE,
    STEP_TAKE_EFFECT,
    STEP_REPEAT,
    STEP_ALLOCATE,
    STEP_CHOOSE
} StepKind;

/* FOR_SHARED runs once, from a's view, and both parties can read its value. */
typedef enum { FOR_SHARED, FOR_A, FOR_B, FOR_BOTH } StepParties;

typedef struct {
    int slot; /* the callee's */
    const Expr *value;
} Argument;

typedef struct {
    int slot, callee_slot;
} Take;

/* One way in which each member of an <allocate>'s list, as PARTY_IT, may take losses. */
typedef struct {
    const char *label;
    const Expr *when, *first, *order, *absorbs, *most, *then;
    bool reads_amount; /* `then` says how it goes with the number of losses, and is not multiplied by it */
    Provenance mark;
} LossKind;

typedef enum { SPREAD_IN_ORDER, SPREAD_EVENLY, SPREAD_CLOSEST } LossSpread;
typedef enum { SPILL_DROP, SPILL_NEXT, SPILL_UP } LossSpill; /* of points too few for the next loss */

enum { AGAIN_HIGHEST = 0, REPEAT_MAX_TIMES = 1000 };

typedef struct {
    const char *id;      /* a step without one is named by its number, from "1" */
    const char *label;   /* NULL if not given, which keeps a <let> out of the working */
    const char *caption; /* an author's words for the whole step */
    StepKind kind;
    StepParties parties;
    const Expr *when;
    const Expr *value; /* `is`, `dice` (a number or dice), `then`, `that`, `times` or `amount` */
    const Expr *otherwise;
    int slot; /* let; or, if it has an id, the times through a repeat or the points that an allocate leaves */

    int die, sides; /* roll: a declared die, or -1 and the sides to use when `value` is a plain number */
    /* A number to add to the dice, beside any that is packed in them. */
    const Expr *bonus;
    const Tally *tallies;
    int tally_count;
    const Span *again; /* the faces that are rolled again, by number, or AGAIN_HIGHEST */
    int again_count;

    int procedure;     /* call */
    const Expr *a, *b; /* lists; NULL means self and foe */
    const Argument *arguments;
    int argument_count;
    const Take *takes;
    int take_count;

    const Menu *menu; /* choose; its `value` is the default, and its `slot` the answer */

    int body_count; /* repeat, allocate: so many of the steps that follow are within it, at any depth */
    const Expr *over, *until;
    bool takes_effect;  /* it makes the effects so far; a repeat, each time before it reads `until` */
    const Take *totals; /* each `callee_slot` is set within the body */
    int total_count;
    const LossKind *kinds;
    int kind_count;
    LossSpread spread;
    LossSpill spill;

    Phrase reason; /* require */
    Provenance mark;
} Step;

/* A named value of a running procedure, held for each of its two parties. A slot with a `fact` hides that
 * fact from the moment it is set until the procedure ends. There is one for each step's id, and for each fact
 * that any caller passes in `with`. */
typedef struct {
    const char *id;
    Type type;
    int choice, fact;
    bool is_chosen; /* by a player */
} Slot;

enum { PROCEDURE_MAX_STEPS = 10000 }; /* with its calls written out, and both parties' turns */

typedef struct {
    const char *id, *title;
    const char *caption; /* an author's words for all its steps */
    int party_count;     /* 1 or 2 */
    bool simultaneous;   /* its author says that steps are meant to read facts as they were */
    int phase;
    const Step *steps;
    int step_count;
    const Slot *slots;
    int slot_count;
    /* All that it may read, through tables, sums, defaults and calls, but not `map`. */
    const int *facts;
    int fact_count;
    const int *roles;
    int role_count;
    Provenance mark;
} Procedure;

typedef enum { NOTE_PROSE, NOTE_LINES, NOTE_LIST, NOTE_TABLE, NOTE_HEADING } NoteForm;

/* Where it is needed. A map is a grid or open ground. */
typedef enum { NOTE_ANYWHERE, NOTE_ON_MAP, NOTE_ON_GRID, NOTE_ON_OPEN } NoteGround;

typedef struct {
    const char *id, *title, *text; /* blank lines part paragraphs, and only prose has its lines run on */
    NoteForm form;
    NoteGround ground;
    int phase;
    bool on_sheet;
    const Site *replaced; /* as in the marks of the rules that it is printed in the place of */
    int replaced_count;
    Provenance mark;
} Note;

/* Left as text, since it is read as a command line is. Only the last layer's examples are kept. */
typedef struct {
    const char *title;
    int procedure; /* -1 for one that only reads facts and tables */
    const char *facts, *dice;
    const char *expect; /* effects, or "refused" */
    const Expr *holds;  /* `that`, read from a's view after the last step */
    const char *holds_text;
    Site facts_site, dice_site, expect_site;
    Provenance mark;
} Example;

typedef struct {
    const char *text; /* the broken trend, with its case and values */
    Provenance mark;
} AcceptedBreak;

/* What only `check` says: of words that gave way, and of a caption that misleads. */
typedef struct {
    const char *text;
    Site site;
} Advice;

/* An author's words that are tied to no rule. A name or a title is one only if it holds a figure. */
typedef struct {
    const char *what, *text;
    const char *figures; /* those typed in it, as a list */
    int figure_count;
    bool on_sheet;
    Provenance mark;
} Unchecked;

/* One of a club's or a scenario's changes, in words. Either side is NULL where a thing was added or removed.
 */
typedef struct {
    const char *what, *before, *after;
    int layer;
} Change;

typedef enum { LAYER_BASE, LAYER_VARIANT, LAYER_CLUB, LAYER_SCENARIO } LayerKind;

typedef struct {
    const char *id, *file, *club;
    const char *text; /* the whole file */
    LayerKind kind;
    bool built_in;
} Layer;

typedef struct Ruleset {
    const char *id, *title, *subtitle, *credit;
    const char *fingerprint; /* see docs/rules.md */
    const char *distance_unit, *distance_short;
    int frontage;        /* of one base, in distance units; 0 if distances cannot be converted */
    const Layer *layers; /* base first */
    int layer_count;

    const Ruling *rulings;
    int ruling_count;
    const Constant *constants;
    int constant_count;
    const Fact *facts; /* those declared, in order, then the engine's that are used */
    int fact_count;
    const Role *roles;
    int role_count;
    const Table *tables;
    int table_count;
    const Sum *sums;
    int sum_count;
    const Die *dice;
    int die_count;
    const Effect *effects;
    int effect_count;
    const Settle *settles;
    int settle_count;
    const Procedure *procedures;
    int procedure_count;
    const Choice *choices;
    int choice_count;
    const Requirement *unit_requirements;
    int unit_requirement_count;
    const Verb *verbs;
    int verb_count;
    const Deck *decks;
    int deck_count;
    Sequence sequence;
    Victory victory;
    const BoardRules *board;
    Profile profile;
    const Note *notes;
    int note_count;
    const Example *examples;
    int example_count;
    const AcceptedBreak *accepted;
    int accepted_count;
    const Change *changes;
    int change_count;
    const Advice *advice;
    int advice_count;
    const Unchecked *unchecked;
    int unchecked_count;

    int serial_count;
    int cases_proved;
    void *storage; /* NULL in generated data */
} Ruleset;

/* A loaded rule set is counted; these do nothing to a built-in one. */
const Ruleset *rules_ref(const Ruleset *rules);
void rules_unref(const Ruleset *rules);
typedef const Ruleset ConstRuleset;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ConstRuleset, rules_unref)

/* VALUE_UNSET if it has no default, or one that is worked out. */
static inline int fact_fixed_default(const Fact *fact)
{
    return fact->fallback && fact->fallback->kind == EXPR_LITERAL ? fact->fallback->value : VALUE_UNSET;
}

/* Whether it holds a value of its own, which can be given and changed. */
static inline bool fact_is_stored(const Fact *fact)
{
    return fact->of != OF_STEP && fact->of != OF_DERIVED && fact->of != OF_ENGINE;
}

static inline bool fact_is_of_ground(const Fact *fact)
{
    return fact->of == OF_PLACE || fact->of == OF_EDGE;
}

/* Whether both parties read the one value. */
static inline bool fact_is_shared(const Fact *fact)
{
    return fact->of == OF_PAIR || fact->of == OF_BATTLE;
}

static inline bool settle_watches(const Settle *settle, int fact)
{
    return ints_among(settle->watched, settle->watched_count, fact);
}

/* Whether the row names the other, by its index, in its `overrides`. */
static inline bool row_overrides(const Row *row, int other)
{
    return ints_among(row->overrides, row->override_count, other);
}

/* What a figure supposes of one party's fact; or NULL. */
const Premise *profile_premise(const Ruleset *rules, const ProfileItem *item, int fact, bool of_foe);

/* Whether a side has anything to keep from the other, even without fog: a hand, or a secret fact. */
bool rules_have_secrets(const Ruleset *rules);

/* The index on a number axis of a value other than VALUE_NONE. */
int axis_band(const Axis *axis, int value);

/* The number that a grid's key is a value of, the last if there are several; or NULL. It takes NULL. */
const Expr *key_subject(const Expr *when);

/* Every expression in a step, with NULL for each that is not given. The caller unrefs the array. */
GPtrArray *step_exprs(const Step *step);

/* Of a roll whose dice have so many sides: whether this face is rolled again, and whether any is not. */
bool step_rolls_again(const Step *step, int sides, int face);
bool step_stops_rolling(const Step *step, int sides);

/* Whether any effect or settle changes it. */
bool effects_may_change(const Ruleset *rules, int fact);

/* The slots that a step sets, apart from those of its body. The caller clears them. */
Ints step_slots(const Step *step);

/* Whether both parties hold the one value, when its step has no `for` or when it has. */
static inline bool slot_is_shared(const Ruleset *rules, const Slot *slot, bool step_is_shared)
{
    bool is_own = slot->fact < 0 || slot->is_chosen || rules->facts[slot->fact].implied;
    return is_own ? step_is_shared : rules->facts[slot->fact].of == OF_PAIR;
}

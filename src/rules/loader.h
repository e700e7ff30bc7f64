/* The state of one load, and the passes that fill the model from the merged elements. A pass reports its
 * faults and leaves the model sound, so that later passes can find more. Results belong to the Ruleset.
 * Private to rules/. */
#ifndef RULES_LOADER_H
#define RULES_LOADER_H

#include "rules/element.h"
#include "rules/names.h"
#include "rules/proof.h"
#include "rules/storage.h"

typedef enum { NAME_FACT, NAME_CONSTANT, NAME_ROLE, NAME_TABLE, NAME_SUM, NAME_KINDS } NameKind;
typedef enum { UNREAD, READING, READ } Progress;

/* What it takes to work something out, with every definition in it written in full. */
typedef struct {
    int nesting, height;
    gint64 work;
    bool faulty; /* some part is only a stand-in for text that had an error */
} Weight;

/* One of the names that expressions can use. Each is read when it is first needed. */
typedef struct {
    const char *id;
    NameKind kind;
    int index;
    const Element *element; /* NULL for the engine's */
    Progress progress;
    Progress shaping; /* of a fact's type and options, which may be needed before its expressions */
    bool failed;      /* its type is unknown, so whatever names it fails without another message */
    bool used, provable;
    Weight weight;
    TableClaims claims;
} Definition;

/* A procedure while it is read. */
typedef struct {
    const Element *element;
    Procedure *procedure;
    Progress progress;
    GArray *slots;  /* of Slot */
    GArray *states; /* of SlotState, beside them */
    gint64 length;  /* in steps, with its calls written out */
    int call_depth;
} Draft;

enum { FOR_PARTY_A = 1, FOR_PARTY_B = 2 };

typedef struct {
    int set, given; /* the parties for which a step so far, or a caller, sets it */
    bool shared;    /* one step sets it for both */
    bool failed;
} SlotState;

typedef struct {
    Ruleset *rules;
    Diag *diag;
    const Element *root, *sequence;

    /* The rule set's own arrays, while they may still be written. */
    Fact *facts;
    Constant *constants;
    Role *roles;
    Table *tables;
    Sum *sums;
    Effect *effects;
    Verb *verbs;
    Phase *phases;

    GHashTable *names, *folded_names;
    GPtrArray *definitions[NAME_KINDS]; /* by index */
    GPtrArray *reading;                 /* the definitions in hand, outermost first */
    GPtrArray *finished;                /* each after those that it reads */
    GPtrArray *effect_elements, *verb_elements, *phase_elements;
    Draft *drafts;
    int depth; /* of the compiler's own recursion */
} Loader;

/* loader.c: attributes. Each takes a missing attribute quietly, and a NULL element, unless it says otherwise.
 */
bool loader_needs(Loader *loader, const Element *element, const char *name); /* reports its absence */
const char *loader_words(Loader *loader, const Element *element, const char *name, const char *fallback);
const char *loader_id(Loader *loader, const Element *element);
void loader_check_id(Loader *loader, const Element *element); /* reports one that is ill-formed */
Mark loader_mark(Loader *loader, const Element *element);
Origin loader_origin(Loader *loader, const Element *element); /* by rulings alone, whoever changed it */
bool loader_is_club(const Loader *loader, int layer);
int loader_phase(Loader *loader, const Element *element);

typedef enum { IDS_OPTIONAL, IDS_NEEDED, IDS_KEYS } IdRule;

/* The children with these names, less any that repeats an id or lacks a needed one. The caller unrefs the
 * array. */
GPtrArray *loader_children(Loader *loader, const Element *parent, const char *names, IdRule rule);
/* Whether that left any out. The count of errors does not tell, since the schema may have reported the fault.
 */
bool loader_left_out(const Element *parent, const char *names, const GPtrArray *kept);

/* The child of <rules> with this name, of which there may be only one; or NULL. */
const Element *loader_single(Loader *loader, const char *name);

/* The index of the item that a passage or an attribute names, or -1 after reporting that no `what` has that
 * id. */
#define LOADER_FIND(loader, passage, what, items, count)                                                     \
    loader_find(loader, passage, what, items, count, sizeof *(items))
#define LOADER_REFER(loader, element, name, what, items, count)                                              \
    (element_get(element, name)                                                                              \
         ? LOADER_FIND(loader, passage_of(element_attribute(element, name)), what, items, count)             \
         : -1)
int loader_find(Loader *loader, Passage passage, const char *what, const void *items, int count, size_t size);

/* The words of an attribute that lists ids. The caller unrefs the array of Passage. */
GArray *loader_list(const Element *element, const char *name);

/* definitions.c */
void definitions_declare(Loader *loader);
Definition *definitions_add(Loader *loader, NameKind kind, const char *id, const Element *element);
Definition *definitions_declared(const Loader *loader, const char *name);
Definition *definitions_find(Loader *loader, const char *name); /* the engine's too, which this adds */
Definition *definitions_at(const Loader *loader, NameKind kind, int index);

/* Names to suggest for a slip; NAME_KINDS gives every kind. The caller unrefs the array. */
GPtrArray *definitions_names(const Loader *loader, NameKind kind);
bool definitions_check_name(Loader *loader, const char *id, Site site);

/* Reads it if need be. False if it is faulty, or if the use of it at `use`, which may be NULL, closes a
 * circle. */
bool definitions_read(Loader *loader, Definition *definition, const Passage *use);

/* What a passage names, or NULL after reporting that it is not of this kind. It may be unread. */
Definition *definitions_named(Loader *loader, Passage passage, NameKind kind);
void definitions_warn_unused(Loader *loader);

/* engine.c */
enum { ENGINE_FACT_ROOM = ENGINE_SIGHT, ENGINE_ROLE_ROOM = ENGINE_PLACES };
bool engine_knows(const char *name);
Definition *engine_define(Loader *loader, const char *name); /* NULL if it has no such name */
Definition *engine_define_for_verb(Loader *loader, EngineFact fact, int verb);
void engine_add_names(GPtrArray *names, NameKind kind);

/* load_facts.c */
bool load_fact_shape(Loader *loader, Definition *definition, const Passage *use); /* false if untyped */
int load_choice_named(Loader *loader, Passage passage); /* the Fact.choice of a choice fact, or -1 */
void load_fact(Loader *loader, Definition *definition);
void load_role(Loader *loader, Definition *definition);
void load_constant(Loader *loader, Definition *definition);
int load_stored_role(Loader *loader, Passage passage); /* a role that can be filled, or -1 */

/* load_tables.c, load_sums.c */
void load_table(Loader *loader, Definition *definition);
void load_sum(Loader *loader, Definition *definition);

/* load_effects.c */
void load_effect_names(Loader *loader);
void load_effects(Loader *loader);
void load_settles(Loader *loader);

/* load_rolls.c, load_procedures.c */
void load_dice(Loader *loader);
void load_procedure_names(Loader *loader);
void load_procedures(Loader *loader);

/* load_verbs.c, load_say.c, load_turns.c */
void load_verb_names(Loader *loader);
void load_verbs(Loader *loader);
void load_say(Loader *loader, const XmlAttribute *say, Verb *verb);
void load_phase_names(Loader *loader);
void load_turns(Loader *loader);

/* load_notes.c */
void load_rulings(Loader *loader);
const char *load_text(Loader *loader, const Element *element); /* in paragraphs, with constants filled in */
const Footnote *load_footnotes(Loader *loader, const Element *element, int *count);
void load_notes(Loader *loader);
void load_examples(Loader *loader);

#endif

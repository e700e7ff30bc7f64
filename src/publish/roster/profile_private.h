/* What the files that work out a unit's profile share. */
#pragma once

#include "eval/value.h"
#include "publish/roster/pips.h"
#include "publish/roster/profile.h"

/* One unit by itself, with no losses ticked, on bare ground, and before an enemy of whom only what is
 * supposed is known. It is the evaluator's World, and notes what each answer rested on. */
struct Profiler {
    World world;
    ReaderView *view;
    int unit;
    const ProfileItem *item;  /* whose premises hold; or NULL */
    int *premised;            /* their values, as far as they have been worked out */
    int varied, varied_value; /* a fact of the unit that is taken to be otherwise; or -1 */

    Ints kinds_read;  /* the unit's facts that play cannot change */
    Ints states_read; /* its choices that play can change, other than those with boxes */
    bool read_own;    /* any fact of the unit */
    bool read_state;  /* anything that may be otherwise in play */
    bool read_foe;    /* anything that needs an enemy, an order or a procedure */

    bool *is_kind;         /* for each fact */
    Ints states_assumed;   /* by figures that were found for this unit, and not named */
    bool *shown;           /* for each fact: it is one of this unit's figures */
    guint8 *rows_used;     /* by this unit's figures */
    GHashTable *standings; /* of rules, for each kind of unit met so far */
};

/* profile.c */

/* Forgets what has been read, and takes up the premises of `item`, which may be NULL. */
void profiler_suppose(Profiler *profiler, const ProfileItem *item);
View profiler_parties(const Profiler *profiler);
int profiler_value(Profiler *profiler, const Expr *expr); /* VALUE_NONE if it cannot be worked out */

/* Whether the unit has this figure or special rule. If so, its premises are taken up. */
bool profiler_takes_up(Profiler *profiler, const ProfileItem *item);

/* Its words, for the caller to free; NULL if any of its values is missing. */
char *profiler_say(Profiler *profiler, const ProfileItem *item);

/* profile_figures.c */
void profile_add_figures(Profiler *profiler, GArray *figures);

/* profile_specials.c. It follows the figures. */
void profile_add_specials(Profiler *profiler, GArray *specials);

/* profile_truth.c */

typedef enum { TRUTH_NEVER, TRUTH_SOMETIMES, TRUTH_ALWAYS } Truth;

/* Whether a condition, which may be NULL, holds for the unit in every case that play can bring. */
Truth profile_truth(Profiler *profiler, const Expr *condition);

typedef enum { STANDING_USUAL, STANDING_OWN, STANDING_BARRED } Standing;

/* Whether the unit is one of the few kinds that can meet all these, or one of the few that cannot. */
Standing profile_standing(Profiler *profiler, const Requirement *needs, int count);

/* An author's words, with their distances in the reader's measure. The caller frees them. */
char *profiler_measured(const Profiler *profiler, const char *words);

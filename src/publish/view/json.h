/* Results, their working and their odds as JSON, which several commands and reports share. The caller drops
 * each json_t and frees each text. */
#pragma once

#include "odds/chances.h"
#include "odds/summary.h"

#include <jansson.h>

enum { OUTCOME_JSON_FORMAT = 1 }; /* of what `roll` and `odds` print */

/* With all its digits, 0.1 would be written as 0.10000000000000001. */
enum { JSON_FIGURES = JSON_REAL_PRECISION(10) };

/* As a file holds it: indented by `indent` spaces a level, and with a line end. */
char *text_json(const json_t *json, int indent);

/* {"a": {}, "b": {"hits": 1}}: amounts under each entity's name. `a` and `b` are there even if unharmed. */
json_t *outcome_json(const Results *results, World *world, int a, int b);

/* A fact's value: an option's id, true or false, or a number. */
json_t *outcome_value_json(const Ruleset *rules, const Fact *fact, int value);

json_t *json_of_number(int scale, int value); /* an integer if it is whole */

json_t *working_json(const Working *working, World *world);

/* Gives `object` the keys "origin" and, if there are any, "rulings". */
void working_add_provenance_json(json_t *object, const Ruleset *rules, const Provenance *mark);

/* In lowest terms, and always with a denominator, so that a reader need know only one form. */
json_t *summary_fraction(mpz_srcptr part, mpz_srcptr whole);

/* Under each party, the chance of each effect. */
json_t *summary_effects_json(const Odds *odds);

/* Each outcome holds its parties beside its own keys, or under `key` if that is not NULL; without one, it
 * also says who wins. */
json_t *summary_json(const Odds *odds, const char *key);

/* As `odds --json`, but each outcome has its parties under "results", since a unit may have any id, even "p".
 */
json_t *chances_json(const Chances *chances);

/* A member that is an object, which is made if need be. Borrowed. */
json_t *json_under(json_t *object, const char *key);

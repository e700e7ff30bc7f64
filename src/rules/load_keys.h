/* The keys of a grid's rows and columns: what they are values of, and the conditions and headings that they
 * stand for. Results belong to the Ruleset unless said otherwise. Private to rules/. */
#ifndef RULES_LOAD_KEYS_H
#define RULES_LOAD_KEYS_H

#include "rules/compile.h"

enum { KEY_MAX_PARTS = 8 };

/* A grid's `rows` or `columns`. A subject is NULL if it was faulty. */
typedef struct {
    const Expr *subjects[KEY_MAX_PARTS];
    Passage texts[KEY_MAX_PARTS];
    int count;
} KeySubjects;

typedef struct {
    const char *name; /* the part before the values, if there is one to spare */
    const Expr *when;
    const char *when_text;
    const char *headings[KEY_MAX_PARTS + 2]; /* one for each part, then NULL */
    int heading_count;
} Key;

KeySubjects keys_read_subjects(Context *context, const Element *grid, const char *name);

/* Reads the key of a row, or of a column, which alone may begin with a name. */
Key keys_read(Context *context, const KeySubjects *subjects, const Element *element);

/* What the subjects are called, as an id and in words. */
const char *keys_subject_id(Context *context, const KeySubjects *subjects);
const char *keys_subject_label(Context *context, const KeySubjects *subjects);

#endif

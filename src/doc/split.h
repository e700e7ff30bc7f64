/* Divides a table that is too wide or too tall into smaller ones. Each repeats the headings and the first
 * column, and the last has the footnotes. The parts belong to the Doc that they are added to. Private to
 * doc/. */
#ifndef DOC_SPLIT_H
#define DOC_SPLIT_H

#include "doc/doc.h"

typedef enum { SPLIT_NOT, SPLIT_COLUMNS, SPLIT_ROWS } Split;

typedef Split (*SplitTest)(const DocBlock *block, void *data);

/* Adds parts of the table `block` to `into`, halving them until `test` is content or they can be no smaller.
 */
void split_table(Doc *into, const DocBlock *block, SplitTest test, void *data);

#endif

/* A set of rules, each known by its Provenance. Marks are told apart by where they are written, since one may
 * have been copied. The set borrows them, and the caller unrefs it. */
#pragma once

#include "rules/model/model.h"

GHashTable *marks_new(void);
void marks_add(GHashTable *set, const Provenance *mark); /* unless it is written nowhere */

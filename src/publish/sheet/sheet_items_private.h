/* The blocks that a playsheet is to have, listed and put in order before any is written. */
#pragma once

#include "publish/sheet/sheet_private.h"

typedef enum {
    ITEM_SEQUENCE,
    ITEM_TABLE,
    ITEM_TABLE_AGAIN,
    ITEM_ARC,
    ITEM_EXAMPLE,
    ITEM_SUM,
    ITEM_NOTE,
    ITEM_FIGURES,
    ITEM_PIPS,
    ITEM_TERMS,
    ITEM_RULES,
    ITEM_CHANGES,
    ITEM_ODDS
} ItemKind;

/* A section is a phase's index, or one of these. */
enum { SECTION_CHANGES = -2, SECTION_GENERAL = -1, SECTION_MAP = G_MAXINT - 1, SECTION_ODDS = G_MAXINT };

typedef struct {
    ItemKind kind;
    int index, section;
    const char *name;
    int section_rank, rank; /* from the template */
    gint64 section_place;
    gint64 place; /* in the rule set's files */
} SheetItem;

typedef struct {
    Sheet sheet;
    const SheetOptions *options;
    GArray *items;
    GPtrArray *rulebook;
    GHashTable *sections; /* from a banner's block to its SheetItem */
    DocTable *sequence, *terms;
    Diag *diag;
} SheetBuilder;

/* sheet_items.c: in the order of play, or else the template's. */
void sheet_list_items(SheetBuilder *builder);

/* sheet_sections.c */
void sheet_add_sections(SheetBuilder *builder);

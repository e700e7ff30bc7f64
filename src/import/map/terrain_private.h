/* What a map's words mean under one rule set, and the kinds of ground that they add up to. Values are arrays
 * with an item for each fact, which is VALUE_UNSET if nothing is said of it. `scopes` has a bit for each
 * Scope. */
#pragma once

#include "base/xsd.h"
#include "board/grid.h"
#include "import/cells/draft.h"
#include "import/cells/options.h"
#include "import/map/map.h"
#include "rules/load/rules.h"

enum {
    SCOPES_PLACE = 1 << OF_PLACE,
    SCOPES_GROUND = SCOPES_PLACE | 1 << OF_EDGE,
    SCOPES_UNIT = 1 << OF_UNIT
};

typedef struct {
    const Ruleset *rules;
    const char *rules_name; /* as the user gave it */
    const ImportOptions *options;
    Diag *diag;
    Xsd *xsd;
    GHashTable *said;
    GPtrArray *kinds; /* of ground; kind 0 is plain */
    GHashTable *kind_of, *overlays;
    GStringChunk *labels;
} TerrainReader;

/* words.c */

int *terrain_new_values(const TerrainReader *reader); /* the caller frees them */
bool terrain_says_any(const TerrainReader *reader, const int *values, unsigned scopes);

/* "Woods", "hill", "height 2", "wood, road". Sets nothing unless it understands them all. */
bool terrain_read_words(const TerrainReader *reader, const char *words, unsigned scopes, int *values);

int terrain_find_fact(const TerrainReader *reader, const char *name, unsigned scopes); /* or -1 */
/* False after a warning. */
bool terrain_read_value(TerrainReader *reader, int fact, const char *text, Site site, int *values);

/* Each warning is given once. These two list what there is to choose from. */
void terrain_warn(TerrainReader *reader, Site site, const char *format, ...) G_GNUC_PRINTF(3, 4);
void terrain_warn_of_words(TerrainReader *reader, Site site, const char *complaint, unsigned scopes);
void terrain_warn_of_property(TerrainReader *reader, Site site, const char *name, unsigned scopes);

/* terrain.c */

/* The kind that has these facts. `label` is what the map called it, if that was not understood; or NULL. */
int terrain_kind(TerrainReader *reader, const int *values, const char *label);
int terrain_over(TerrainReader *reader, int under, int over);
bool terrain_is_full(
    const TerrainReader *reader); /* there are too many kinds, which writing the map reports */

/* Numbers the cells from `first`, unless that is NULL. False after an error. */
bool terrain_number(TerrainReader *reader, Grid *grid, const char *first, Site site);

/* Adds attributes to an element of that name. */
void terrain_write_facts(const TerrainReader *reader, const int *values, unsigned scopes, const char *element,
                         XmlDraft *draft);

/* A <map> with a kind for each cell, but not its end tag. `letters` is NULL, or has for each kind the letter
 * that it is to keep. */
void terrain_write_map(TerrainReader *reader, const Grid *grid, const int *cells, GHashTable *letters,
                       Site site, XmlDraft *draft);

/* A draft that stops within its <scenario> tag; and the whole of it, once it has been loaded. */
XmlDraft *terrain_begin(const TerrainReader *reader, const char *title, Site site);
char *terrain_finish(const TerrainReader *reader, XmlDraft *draft, Site site);

/* Has `write` make a scenario under the rules so named, or else under the built-in set that leaves the least
 * unexplained. */
typedef char *TerrainWriter(TerrainReader *reader, const void *map);
char *terrain_import(const char *rules, const ImportOptions *options, TerrainWriter *write, const void *map,
                     Site site, Diag *diag);

/* The JSON files of a game, and the sealed record that each turn and each accepted mail carries: what was
 * done, by which version, and the hash of every file. The caller drops each json_t and frees each result. */
#pragma once

#include "post/folder/store.h"
#include "publish/view/json.h"

enum { GAME_FORMAT = 1 };

#define RECORD_FILE "record/index.json"

/* An object with the `format` and `version` of this release, and then members as for json_pack. */
json_t *record_new(const char *layout, ...);
char *record_json(const json_t *object);
void record_add(Batch *batch, const char *name, const json_t *object);

/* NULL, with an error, if the file is damaged or in a newer format. */
json_t *record_load(const char *path, Diag *diag);

/* A member, or "" or 0 if there is none. The text is borrowed. */
const char *record_text(const json_t *object, const char *key);
int record_int(const json_t *object, const char *key);

/* Adds the record to the batch, with the hashes of all the files that are in it so far. */
void record_seal(json_t *record, Batch *batch, const char *secret);

/* A folder's record; NULL, with an error, if its seal is broken. */
json_t *record_open(const char *folder, const char *secret, Diag *diag);

bool record_has(const json_t *record, const char *name);

/* One of the folder's files; NULL, with an error, if it is not as it was recorded. */
GBytes *record_bytes(const json_t *record, const char *folder, const char *name, Diag *diag);
Source *record_source(const json_t *record, const char *folder, const char *name, Diag *diag);
bool record_check_files(json_t *record, const char *folder, Diag *diag);

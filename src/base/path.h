/* Where a path really leads, which files a scenario or rule file may name, and names that any drive takes.
 * The caller frees each result. */
#pragma once

#include "base/diag.h"

/* The absolute path, with no link, "." or ".." in it. Its last parts need not exist. */
char *path_resolve(const char *path);

/* The folder of the postal game that a resolved path is in, or NULL. */
char *path_game(const char *resolved);

/* Clubs keep one rule file above many scenarios; and unlike a briefing, it is of no use unless it is rules.
 */
typedef enum { PATH_BENEATH, PATH_ANY_FOLDER } PathReach;

/* The path of the file that a file in `folder` calls `name`. Since that may come from a stranger, it is NULL,
 * with an error, for a hidden file, one in a game's folder, a link that leads out, or what is not a plain
 * file. A path at which there is nothing is returned. */
char *path_named(const char *folder, const char *name, PathReach reach, Site site, Diag *diag);

char *path_typed(const char *path); /* as it is to be typed in a shell */

/* A relative path with a '+' after each name that Windows keeps for a device: "con.txt" gives "con+.txt". No
 * id has a '+', so no two ids give one name. */
char *path_portable(const char *path);

/* Writes a turn's files into the folder that `resolve` was given, which may hold an earlier run or the very
 * files that this one read. Nothing that was read is lost, and what is left stale is pointed out. */
#ifndef CLI_TURN_FOLDER_H
#define CLI_TURN_FOLDER_H

#include "publish/turn_files.h"

/* `files` is of TurnFile. `inputs` is the command's arguments: the scenario, then the order files. */
bool turn_folder_write(const char *folder, const GPtrArray *files, const Played *played, char **inputs,
                       Diag *diag);

#endif

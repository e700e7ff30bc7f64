#include "builtin/files.h"

#include <string.h>

const BuiltinFile *builtin_file(const char *path)
{
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

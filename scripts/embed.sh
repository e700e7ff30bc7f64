#!/bin/sh
# Prints C source that holds the named files, for src/builtin/files.h.
set -eu

echo '#include "builtin/files.h"'
n=0
for file in "$@"; do
    echo "static const unsigned char file_${n}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g; s/ //g'
    echo '0};'
    n=$((n + 1))
done
echo 'const BuiltinFile builtin_files[] = {'
n=0
for file in "$@"; do
    echo "{\"$file\", (const char *)file_$n, sizeof file_$n - 1},"
    n=$((n + 1))
done
echo '{NULL, NULL, 0}};'

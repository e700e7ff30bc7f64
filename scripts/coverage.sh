#!/bin/sh
# Branch coverage of src/ from the counts that a --coverage build has left: coverage.sh BUILD-FOLDER
set -eu

mkdir -p "$1/html"
gcovr --root . --filter src/ --object-directory . --exclude-unreachable-branches \
    --branches --print-summary --txt "$1/branches.txt" --html-details "$1/html/index.html" "$1/obj/src"
echo "By file: $1/branches.txt. By line: $1/html/index.html"

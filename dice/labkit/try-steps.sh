#!/usr/bin/env bash
# Rehearses one lab as handouts.sh would, but from the files as they stand.
set -euo pipefail
CDPATH='' cd "$(dirname "$0")/../.."
source dice/labkit/archives.sh
LAB=$(basename -- "${1:-}")
if [ $# != 1 ] || [[ " $LABS " != *" $LAB "* ]]; then
    echo "error: name one of these labs: $LABS" >&2
    exit 2
fi

# To an empty repository every file is new, so git lists all that .gitignore does not name.
plain_git init -q --bare "$SCRATCH/empty"
plain_git --git-dir="$SCRATCH/empty" --work-tree=. \
    ls-files -z --others --exclude-standard Cargo.{toml,lock} $LABS |
    tar -cf - --null -T - >"$SNAPSHOT"
make_archives none
AFTER_A_REFUSAL="Then try it again."
rehearse "$LAB"
grep '^test ' "$LOG"
echo "A student can do $LAB."

#!/usr/bin/env bash
# Packs the last commit's starters into a zip file for each handout, in this folder. It writes
# them only if every lab passes its rehearsal.
set -euo pipefail
OUT=$PWD
CDPATH='' cd "$(dirname "$0")/../.."
source dice/labkit/archives.sh

# In a git hook, these may be paths from another folder.
unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
if ! REASON=$(git cat-file -e HEAD:./Cargo.toml 2>&1); then
    echo "error: the archives are made from a git commit, and git cannot give one here:" >&2
    echo "$REASON" >&2
    # If another account owns the folder, git has already said what to do.
    if [[ $REASON != *safe.directory* ]]; then
        echo "Clone the project, or commit this folder to git." >&2
    fi
    exit 2
fi

{
    git diff --name-only --no-renames --relative HEAD -- $LABS
    git ls-files --others --exclude-standard -- $LABS
} | sed 's/.*/warning: & has changes that are not committed, so they are left out/' >&2

# Git finds our .gitattributes only at the top of what it packs, and this may be a subfolder.
COMMIT=$(git rev-parse HEAD)
TREE=$(git rev-parse "$COMMIT:./")
git -C "$(git rev-parse --show-toplevel)" -c core.autocrlf=false -c core.attributesFile=/dev/null \
    archive "$TREE" >"$SNAPSHOT"
make_archives "$COMMIT"

AFTER_A_REFUSAL="Nothing was packed. Commit what you mend, and pack again."
for lab in $LABS; do
    rehearse "$lab"
done
cp "$ARCHIVES"/*.zip "$OUT"
ls -1 "$ARCHIVES"

#!/usr/bin/env bash
# Rehearses a lab's archive. Its starter must compile and fail untouched, and must pass with our
# solution and our example. This takes the files as they stand, and works on a copy of them.
set -euo pipefail
CDPATH='' cd "$(dirname "$0")/../.."
ROOT=$PWD
source dice/labkit/archives.sh
LAB=${1:-}
LAB=${LAB%/}
if [ $# != 1 ] || [ ! -f "$LAB/starter/steps.rs" ]; then
    echo "error: name one of these labs: $LABS" >&2
    exit 2
fi

# refuse LINE...
refuse() {
    printf '%s\n' "error: $1" "${@:2}" >&2
    exit 1
}

steps() { cargo test --test rules --target-dir "$SCRATCH/target" "$@"; }

# solve LAB: like a student, this leaves alone the files that the starter gives finished.
solve() {
    local ours src
    src=$(echo "$ARCHIVES"/*/"$1/starter/src")
    for ours in "$ROOT/$1"/src/*; do
        if [ ! -e "$src/${ours##*/}" ] || grep -qs 'todo!' "$src/${ours##*/}"; then
            cp -R "$ours" "$src"
        fi
    done
}

# must_not_pass WHAT FILTER...: WHAT is still untouched, and the filter picks its steps.
must_not_pass() {
    steps -- "${@:2}" >>"$SCRATCH/untouched" 2>&1 || true
    if grep -q '^test result: ok. [1-9]' "$SCRATCH/untouched"; then
        refuse "untouched, $1 passes its steps, so the archive would hand out the answer." \
            "Put todo!() in its place, in $LAB/starter/src."
    fi
}

EXAMPLES=("$LAB"/examples/*.rs)
if [ ${#EXAMPLES[@]} = 1 ]; then
    EXAMPLE=${EXAMPLES[0]}
elif ! EXAMPLE=$LAB/$(grep -o -m 1 'examples/[^ ]*\.rs' "$LAB/starter/README.md"); then
    refuse "$LAB/examples has several programs. Keep only the main program there."
fi

tar -cf - --exclude=target Cargo.toml $LABS >"$SNAPSHOT"
make_archives
cd "$ARCHIVES"
for archive in *.zip; do
    unzip -q "$archive"
done
cd */"$LAB/starter"
cp "$ROOT/Cargo.lock" .

steps --quiet --no-run || refuse "the untouched starter does not compile against the steps." \
    "Whatever they use needs a stub with todo!(), in that lab's starter/src."

# An unsolved earlier exercise would fail the steps, and so hide an answer in this one.
for lab in ${LABS/$LAB/}; do
    solve "$lab"
done
must_not_pass "the starter's type" --skip step_main
solve "$LAB"
must_not_pass "the starter's main.rs" step_main

cp "$ROOT/$EXAMPLE" src/main.rs
steps || refuse "our solution and $EXAMPLE do not pass every step." \
    "They replaced only the files with a todo!(). The rest of starter/src must match src."
sed -n 's/^test \(.*\) \.\.\. ok$/warning: \1 passes untouched. Is its answer in starter\/src?/p' "$SCRATCH/untouched" >&2
echo "A student can do $LAB."

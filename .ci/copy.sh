# For the checks that change the labs: moves to a throwaway copy of the workspace,
# whose original is $ROOT, and gives them their few helpers.
set -euo pipefail
ROOT=$(cd "$(dirname "$0")/.." && pwd)
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
COPY=$SCRATCH/labs
mkdir "$COPY"
(cd "$ROOT" && git ls-files -z --cached --others --exclude-standard | tar -cf - --null -T -) |
    tar -xf - -C "$COPY"
cd "$COPY"
export CARGO_TARGET_DIR=$COPY/target
LOG=$SCRATCH/log

# Stops the script, showing what the last command printed.
fail() {
    tail -n 40 "$LOG" >&2
    echo "FAILED: $CASE: $1" >&2
    exit 1
}

# Names the next case, and undoes the edits of the one before.
begin() {
    CASE=$1
    echo "$CASE"
    local before
    for before in $(find . -path ./target -prune -o -name '*.before' -print); do
        mv "$before" "${before%.before}"
        touch "${before%.before}"
    done
}

# edit FILE SED-SCRIPT: the script must change something.
edit() {
    [ -e "$1.before" ] || cp "$1" "$1.before"
    local old
    old=$(cat "$1")
    sed -i "$2" "$1"
    [ "$old" != "$(cat "$1")" ] || fail "$2 no longer changes $1"
}

# exits CODE COMMAND...: its output goes to the log.
exits() {
    local code=0
    "${@:2}" >"$LOG" 2>&1 </dev/null || code=$?
    [ "$code" = "$1" ] || fail "${*:2} exited with $code, not $1"
}

# Runs a program that may be broken, for at most 10 seconds and in at most 2 GB.
capped() { (ulimit -v 2000000 && RAYON_NUM_THREADS=2 timeout "${MOST_SECONDS:-10}" "$@"); }

# Runs a command for which git refuses every folder, as it does one that another account owns.
as_another_account() {
    GIT_TEST_ASSUME_DIFFERENT_OWNER=1 GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 "$@"
}

says() { grep -qE -- "$1" "$LOG" || fail "no line matches: $1"; }

# lines COUNT PATTERN: so many lines of the log match.
lines() { [ "$(grep -cE -- "$2" "$LOG")" = "$1" ] || fail "not $1 lines match: $2"; }

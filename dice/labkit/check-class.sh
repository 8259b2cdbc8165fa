#!/usr/bin/env bash
# Judges each student's folder of Rust, or file of output, and prints a row of CSV for each.
# It keeps to what macOS's bash 3.2 and Git Bash have.
set -uo pipefail
shopt -s nullglob extglob
ROOT=$(CDPATH='' cd "$(dirname "$0")/../.." && pwd)
stop() { printf 'error: %s\n' "$1" >&2 && exit 2; }

[ $# -ge 2 ] || stop "name a lab and a folder, as in: check-class.sh gambling-frog class --sides 1,2,6"
LAB=${1%/} && FLAGS=("${@:3}" --check)
case $LAB in
dice | counting-die | hopping-frog | gambling-frog | minigolf) ;;
*) stop "'$LAB' is no lab; use dice, counting-die, hopping-frog, gambling-frog or minigolf" ;;
esac
CLASS=$(CDPATH='' cd -- "$2" 2>/dev/null && pwd) || stop "there is no folder '$2'"
# A zip file made on a Mac adds a folder __MACOSX, here or in a student's.
STUDENTS=("$CLASS"/!(__MACOSX))
[ ${#STUDENTS[@]} -gt 0 ] || stop "'$2' is empty; put a folder or a file in it for each student"
SCRATCH=$(mktemp -d) || exit 2
trap 'rm -rf "$SCRATCH"' EXIT
LOG=$SCRATCH/log && STARTER=$SCRATCH/labs/$LAB/starter
export LC_ALL=C CARGO_TERM_COLOR=never CARGO_TERM_QUIET=false

# within SECONDS COMMAND...: kills it, and all that it started, when its time is up or at Ctrl+C.
within() (
    set -m
    "${@:2}" >"$LOG" 2>&1 </dev/null &
    job=$!
    (sleep "$1" && echo $'\nout of time' >>"$LOG" && kill -9 -- -$job) >/dev/null &
    trap 'kill -9 -- -$! -$job' EXIT
    wait $job
) 2>/dev/null
program() { (cd "$ROOT" && within 900 cargo run -q -p "$LAB" -- "${FLAGS[@]}" "$1"); }
quoted() { sed -n "$1" "$LOG" | tr -s ' \n' ' ' | sed 's/ $//'; }

# Builds the rules on the starter's src/, and sets RULES. Nothing is left of the last
# student's build, so file dates do not matter.
build() {
    local CARGO_TARGET_DIR=$SCRATCH/target CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=0
    export CARGO_TARGET_DIR CARGO_INCREMENTAL CARGO_PROFILE_DEV_DEBUG
    within 900 cargo clean -p "$LAB-starter" && within "$1" cargo test --no-run --test rules &&
        RULES=$(sed -n 's/^ *Executable [^(]*(\(.*\))$/\1/p' "$LOG" | tail -n 1)
}

# The starter comes from the last commit, if there is one, since the checkout's may be solved.
prepare() {
    mkdir "$SCRATCH/labs" && cd "$ROOT" || exit 2
    if git cat-file -e HEAD:./Cargo.toml 2>/dev/null; then git archive HEAD; else
        tar -cf - --exclude target Cargo.* dice counting-die hopping-frog gambling-frog minigolf
    fi | tar -xf - -C "$SCRATCH/labs"
    cp -R "$LAB/tests" "$STARTER/.." && cp Cargo.lock "$STARTER" && cp -R "$STARTER/src" "$SCRATCH" &&
        cd "$STARTER" && build 900 || stop "our starter does not build: $(quoted '/^error/,$p')"
    STEPS=$("$RULES" --list | sed -n 's/: test$//p' | sort -t _ -k 2,2n)
    [ -n "$STEPS" ] || stop "found no steps in $LAB/tests/rules.rs"
}

judge_folder() {
    local work=$1 next passed=0 all=0 first='' seconds=10 step
    while :; do
        for next in "$LAB/starter" starter src ''; do [ -d "$work/$next" ] && break; done
        set -- "$work"/!(__MACOSX)
        if [ -n "$next" ]; then work=$work/$next; elif [ $# = 1 ] && [ -d "$1" ]; then work=$1; else break; fi
    done
    [ $# -gt 0 ] || { echo "failed the folder is empty" && return; }
    set -- "$work"/*.rs
    [ $# -gt 0 ] || { echo "unsure found no starter, src or .rs file" && return; }
    chmod -R u+w src && rm -rf src && cp -R "$SCRATCH/src" . && cp -R "$work/." src ||
        { echo "unsure the files cannot be copied" && return; }
    build 120 || { echo "failed does not compile: $(grep -am 1 -e '^error' -e '^out of time' "$LOG")" && return; }
    # A step has a process of its own, and passes only if the test harness says so.
    for step in $STEPS; do
        (ulimit -v 2000000; ulimit -c 0 -f 200000; within $seconds "$RULES" --exact "$step") 2>/dev/null
        all=$((all + 1))
        if grep -aq '^test result: ok\. 1 passed' "$LOG"; then
            passed=$((passed + 1))
        elif grep -aqx 'out of time' "$LOG"; then
            seconds=2 first=${first:-$step (out of time)}
        else first=${first:-$step}; fi
    done
    [ $passed = $all ] && printf passed || printf failed
    echo " $passed of $all steps passed${first:+; first failed: $first}"
}

judge_file() {
    program "$1"
    case $? in
    0) echo "passed no fault found. $(quoted '/^Result:/q; /^Not checked:/,$p')" ;;
    1) echo "failed $(quoted '/^Fault/,$p')" ;;
    *) echo "unsure $(quoted '/^Have the program/q; /^error: /,$p' | sed 's/^error: //')" ;;
    esac
}

# A spreadsheet runs a cell that starts with = + - or @, unless an apostrophe comes first.
cell() { printf '%s\n' "${1//[[:cntrl:]]/ }" | sed "s/^ *[=+@-]/'&/; s/\"/\"\"/g; s/.*[,;\"].*/\"&\"/"; }

echo "Building $LAB" >&2
if [ $# -gt 2 ] || [ -n "$(find "${STUDENTS[@]}" -prune ! -type d)" ]; then
    # With good flags, the program gets as far as missing this file.
    program "$SCRATCH/none"
    grep -q '^error: cannot check' "$LOG" || stop "$LAB --check ${*:3}: $(quoted '/^Usage:/q; s/^error: //; p')"
fi
for student in "${STUDENTS[@]}"; do [ ! -d "$student" ] || { prepare && break; }; done
echo student,result,detail
for student in "${STUDENTS[@]}"; do
    name=$(cell "${student##*/}")
    printf 'Checking %s\n' "$name" >&2
    if [ -d "$student" ]; then row=$(judge_folder "$student"); else row=$(judge_file "$student"); fi
    row=${row% }
    printf '%s,%s,%s\n' "$name" "${row%% *}" "$(cell "${row#* }")"
done

#!/usr/bin/env bash
# Judges each student in a class's folder, and prints a row of CSV for each:
#
#     bash dice/labkit/check-class.sh gambling-frog class --sides 1,2,6 > grades.csv
#
# "passed" and "failed" speak of the student's own work, read for certain. Everything
# else is "unsure", with the cause and what to do.
#
# The script runs the students' Rust with your rights. It changes nothing in the class's
# folder, and builds their work in a temporary copy of the labs. It keeps to what
# macOS's bash 3.2 and Git Bash have. Start reading at `main`, at the end.
set -uo pipefail
shopt -s nullglob extglob

LABS="dice counting-die hopping-frog gambling-frog minigolf"

SECONDS_TO_BUILD_OURS=900
SECONDS_TO_BUILD_THEIRS=120
SECONDS_TO_READ_OUTPUT=120
SECONDS_FOR_A_STEP=10
# One endless loop usually stalls the later steps too, so they get less time.
SECONDS_AFTER_A_STALL=2
KILOBYTES_OF_MEMORY=2000000
KILOBYTES_OF_OUTPUT=200000
MOST_FILES_NAMED=8

# The last line of `--check`, when it has read all that the student must print.
FULL_PASS='Result: no fault found.'
ARCHIVE='\.(zip|7z|rar|jar|tar|tgz|gz|bz2|xz|zst)$'
OTHER_SOURCE_CODE='\.(java|class|kt|py|ipynb|c|cc|cpp|h|hpp|cs|js|ts|go|rb|swift)$'

# Cargo's messages are read below, so your settings may not change their form.
export LC_ALL=C
export CARGO_TERM_COLOR=never
export CARGO_TERM_QUIET=false
export CARGO_TERM_VERBOSE=false

# ---- The labs ----

# The files of a lab that a student has to write, apart from main.rs. They cannot be
# told by their todo!(), because the starter in this checkout may have been solved.
files_to_write() {
    case $1 in
    dice) echo dice.rs ;;
    counting-die) echo six_sided_die_with_counts.rs ;;
    hopping-frog) echo track.rs frog.rs ;;
    gambling-frog) echo frog.rs ;;
    minigolf) echo player.rs game.rs ;;
    esac
}

# The first of those. It shows where a lab is, since a frog.rs could be either frog's.
first_file() {
    files_to_write "$1" | cut -d ' ' -f 1
}

# The labs that a lab is built on.
earlier_labs() {
    case $1 in
    dice) ;;
    gambling-frog) echo dice hopping-frog ;;
    *) echo dice ;;
    esac
}

# ---- Small helpers ----

stop() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

# within SECONDS COMMAND...
# Runs the command with its output in $LOG. When its time is up, or at Ctrl+C, it is
# killed together with all that it started.
within() (
    set -m
    "${@:2}" >"$LOG" 2>&1 </dev/null &
    job=$!
    (
        sleep "$1"
        printf '\nout of time\n' >>"$LOG"
        kill -9 -- "-$job"
    ) >/dev/null &
    timer=$!
    trap 'kill -9 -- "-$timer" "-$job"' EXIT
    wait "$job"
) 2>/dev/null

# The lines of the log that this sed script prints, joined into one.
from_log() {
    sed -n "$1" "$LOG" | tr -s ' \n' ' ' | sed 's/ $//'
}

# Whether this text has exactly one line.
is_one() {
    [[ -n $1 && $1 != *$'\n'* ]]
}

# Makes "a.rs, b.rs" of the lines "./a.rs" and "./b.rs".
in_words() {
    awk -v most="$MOST_FILES_NAMED" '
        { sub(/^\.\//, "") }
        NR == 1 { printf "%s", $0 }
        NR > 1 && NR <= most { printf ", %s", $0 }
        END { if (NR > most) printf " and %d more", NR - most }
    ' <<<"$1"
}

has_todo() {
    grep -aq '^[^/]*todo!' "$1"
}

# verdict RESULT DETAIL
# Sets the last two cells of the student's row.
verdict() {
    RESULT=$1
    DETAIL=$2
}

# A cell of CSV. A spreadsheet runs a cell that starts with = + - or @ as a formula,
# unless an apostrophe comes first.
cell() {
    local guard_a_formula="s/^ *[=+@-]/'&/"
    local double_the_quotes='s/"/""/g'
    local quote_if_needed='s/.*[,;"].*/"&"/'
    printf '%s\n' "${1//[[:cntrl:]]/ }" |
        sed -e "$guard_a_formula" -e "$double_the_quotes" -e "$quote_if_needed"
}

# ---- Finding a student's work ----

# Sets FILES to all that a student handed in, a path to a line, and FOLDER to the folder
# that those paths start from. Hidden files are left out, and so is what Cargo or a Mac
# has added. It fails if any part cannot be read.
list_files() {
    local student=$1
    if [ ! -d "$student" ]; then
        FOLDER=${student%/*}
        FILES=./${student##*/}
        return
    fi
    FOLDER=$student
    FILES=$(
        cd "$FOLDER" &&
            find . \( -name '.?*' -o -name target -o -name __MACOSX \) -prune -o ! -type d -print |
            sort
    ) || return
    # A copy of our whole lab holds our solution too. Only its starter is the student's.
    if grep -q '/cli/main\.rs$' <<<"$FILES" && grep -q '/starter/' <<<"$FILES"; then
        FILES=$(grep '/starter/' <<<"$FILES")
    fi
} 2>/dev/null

rust_files() {
    grep -i '\.rs$' <<<"$FILES"
}

# candidates LAB NAME
# The student's files that could be this file of this lab. For frog.rs, those include
# Frog.rs and frog-1.rs, but nothing in a folder that is named for another lab.
candidates() {
    local lab=$1
    local name=$2
    local paths other
    paths=$(grep -i "/${name%.rs}[^/]*\.rs$" <<<"$FILES")
    for other in $LABS; do
        if [ "$other" != "$lab" ]; then
            paths=$(grep -v "/$other/" <<<"$paths")
        fi
    done
    printf '%s\n' "$paths"
}

# find_file LAB NAME
# Sets FOUND to the student's file of this name. In any doubt, it sets the verdict and fails.
find_file() {
    local lab=$1
    local name=$2
    local named rust
    FOUND=$(candidates "$lab" "$name")

    # Of several, take the one whose folder says "hopping" or "gambling". That must not
    # be an unfinished starter, since the work may then be in one of the others.
    named=$(grep -i "${lab%-*}.*/" <<<"$FOUND")
    if is_one "$named" && [ -f "$FOLDER/$named" ] && ! has_todo "$FOLDER/$named"; then
        FOUND=$named
    fi

    if [[ $FOUND == *$'\n'* ]]; then
        verdict unsure "cannot tell which is the $name of $lab: $(in_words "$FOUND"). Keep only one"
        return 1
    elif [ -z "$FOUND" ] && grep -q "/$name$" <<<"$FILES"; then
        verdict unsure "the only $name is in another lab's folder. Ask for the work on $lab"
        return 1
    elif [ "${FOUND##*/}" != "$name" ]; then
        rust=$(in_words "$(rust_files)")
        verdict unsure "the $name of $lab is missing; found $rust. Rename the right file, or ask for it"
        return 1
    fi
}

# find_main LAB SOURCE
# Prints the main.rs in the student's source folder, or else one that uses this lab.
find_main() {
    local lab=$1
    local source=$2
    local path
    if [ -f "$FOLDER/$source/main.rs" ]; then
        printf '%s\n' "$source/main.rs"
        return
    fi
    candidates "$lab" main.rs | while IFS= read -r path; do
        if [ -f "$FOLDER/$path" ] && grep -aq "${lab//-/_}::" "$FOLDER/$path"; then
            printf '%s\n' "$path"
            break
        fi
    done
}

# Whether the student handed in a die or a track that is not ours.
has_own_earlier_lab() {
    local lab name path
    for lab in $(earlier_labs "$LAB"); do
        name=$(first_file "$lab")
        while IFS= read -r path; do
            if [ -f "$FOLDER/$path" ] && ! cmp -s "$FOLDER/$path" "$COPY/$lab/src/$name"; then
                return 0
            fi
        done <<<"$(grep "/$name$" <<<"$FILES")"
    done
    return 1
}

# ---- Installing it in the copy of the labs ----

# copy_file PATH DESTINATION
copy_file() {
    mkdir -p "${2%/*}"
    if [ ! -f "$FOLDER/$1" ] || ! cat "$FOLDER/$1" >"$2"; then
        verdict unsure "${1#./} cannot be read. Check its permissions"
        return 1
    fi
} 2>/dev/null

# install_work LAB
# Fills the src/ of that lab's starter with the student's work, on top of the files that
# the starter gives. If it cannot, it sets the verdict and fails.
install_work() {
    local lab=$1
    local src=$COPY/$lab/starter/src
    local source name path main
    rm -rf "$src"
    cp -R "$SCRATCH/given/$lab" "$src"

    # The Rust beside their first file comes too: they may have added modules to lib.rs.
    find_file "$lab" "$(first_file "$lab")" || return
    source=${FOUND%/*}
    while IFS= read -r path; do
        if [[ $path == "$source"/*.rs ]]; then
            copy_file "$path" "$src/${path#"$source"/}" || return
        fi
    done <<<"$FILES"

    for name in $(files_to_write "$lab"); do
        find_file "$lab" "$name" || return
        copy_file "$FOUND" "$src/$name" || return
    done

    main=$(find_main "$lab" "$source")
    if [ -n "$main" ]; then
        copy_file "$main" "$src/main.rs"
    fi
}

# depend_on LAB WHOSE
# Points the starters at our finished version of this earlier lab, or at theirs.
depend_on() {
    local lab=$1
    local whose=$2
    local line manifest
    if [ "$whose" = ours ]; then
        line="$lab = { path = \"../../$lab\", default-features = false }"
    else
        line="$lab = { path = \"../../$lab/starter\", package = \"$lab-starter\" }"
    fi
    for manifest in "$COPY"/*/starter/Cargo.toml; do
        sed "s|^$lab = .*|$line|" "$manifest" >"$SCRATCH/manifest"
        mv "$SCRATCH/manifest" "$manifest"
    done
}

use_our_earlier_labs() {
    local lab
    for lab in $(earlier_labs "$LAB"); do
        depend_on "$lab" ours
    done
}

use_their_earlier_labs() {
    local lab
    for lab in $(earlier_labs "$LAB"); do
        if grep -q "/$(first_file "$lab")$" <<<"$FILES"; then
            install_work "$lab" || return
            depend_on "$lab" theirs
        fi
    done
}

# ---- Running it ----

# build SECONDS
# Compiles the starter as it now stands, with the lab's rules.rs.
build() (
    cd "$COPY/$LAB/starter" || exit
    export CARGO_TARGET_DIR=$SCRATCH/target
    export CARGO_INCREMENTAL=0
    export CARGO_PROFILE_DEV_DEBUG=0
    # Cargo goes by file dates. Make it forget the last student's code, whatever the dates.
    for lab in $(earlier_labs "$LAB") "$LAB"; do
        within "$1" cargo clean -p "$lab-starter"
    done
    within "$1" cargo test --no-run --test rules --message-format short
)

# The first error of the last build, if it has a place in the code. It reads like
# "src/frog.rs:12:5: error[E0425]: cannot find value".
first_error() {
    grep -aE -m 1 '\.rs:[0-9]+:[0-9]+: error' "$LOG"
}

# Says why the last build failed. That is the student's failure only if the error is in
# this lab, and nothing that they may have at home is missing here.
judge_failed_build() {
    local error brief
    error=$(first_error)
    # Leave out the folders and the column, as in "frog.rs:12: error[E0425]: ...".
    brief=$(sed -E 's|^([A-Z]:)?[^:]*[/\\]||; s|(\.rs:[0-9]+):[0-9]+|\1|' <<<"$error")
    if [ -z "$error" ]; then
        verdict unsure "the build stopped: $(from_log '/^error/p; /^out of time/p'). Build it yourself"
    elif grep -aqE 'error.*(unlinked crate|file not found for module)' "$LOG"; then
        verdict unsure "it uses a crate or a file that is not here, so build it with its own Cargo.toml: $brief"
    elif [[ $error == *starter[/\\]src[/\\]* ]]; then
        verdict unsure "it does not compile on our earlier labs, and its own do not compile. Build it yourself: $brief"
    else
        verdict failed "does not compile: $brief"
    fi
}

# Builds the installed work on our earlier labs. If that fails, it tries the student's
# own, to which they may have added a method. If it cannot, it sets the verdict and fails.
build_work() {
    local seconds=$1
    use_our_earlier_labs
    if build "$seconds"; then
        return 0
    fi
    if has_own_earlier_lab; then
        if ! use_their_earlier_labs; then
            verdict unsure "it does not compile on our earlier labs, and its own cannot be used: $DETAIL"
            return 1
        elif build "$seconds"; then
            return 0
        fi
    fi
    judge_failed_build
    return 1
}

# run_step TESTS STEP SECONDS
# A step has a process of its own, and passes only if the test harness says so.
run_step() {
    (
        ulimit -v "$KILOBYTES_OF_MEMORY"
        ulimit -f "$KILOBYTES_OF_OUTPUT"
        ulimit -c 0
        cd "$COPY/$LAB/starter" || exit
        within "$3" "$1" --exact "$2"
    ) 2>/dev/null
    grep -aq '^test result: ok\. 1 passed' "$LOG"
}

# The program of tests that the last build made.
built_tests() {
    sed -n 's/^ *Executable [^(]*(\(.*\))$/\1/p' "$LOG" | tail -n 1
}

# run_work TESTS
# Runs every step, and sets the verdict.
run_work() {
    local tests=$1
    local seconds=$SECONDS_FOR_A_STEP
    local all=0
    local passed=0
    local first_failed=''
    local step
    for step in $STEPS; do
        all=$((all + 1))
        if run_step "$tests" "$step" "$seconds"; then
            passed=$((passed + 1))
        elif grep -aqx 'out of time' "$LOG"; then
            first_failed=${first_failed:-$step (out of time)}
            seconds=$SECONDS_AFTER_A_STALL
        else
            first_failed=${first_failed:-$step}
        fi
    done
    if [ "$passed" = "$all" ]; then
        verdict passed "$passed of $all steps passed"
    else
        verdict failed "$passed of $all steps passed; first failed: $first_failed"
    fi
}

# check_output SECONDS FILE
# Runs the lab's own program with --check. It is built in the checkout, where it may be
# ready already, unless this account cannot write there.
check_output() (
    cd "$ROOT" || exit
    if [ ! -w . ] || [[ -e target && ! -w target ]]; then
        export CARGO_TARGET_DIR=$SCRATCH/program
    fi
    within "$1" cargo run -q -p "$LAB" -- "${FLAGS[@]}" "$2"
)

# ---- Judging ----

judge_rust() {
    local main=$COPY/$LAB/starter/src/main.rs
    install_work "$LAB" || return
    if build_work "$SECONDS_TO_BUILD_THEIRS"; then
        run_work "$(built_tests)"
        if has_todo "$main"; then
            DETAIL="$DETAIL; main.rs is not written"
        fi
    fi
    if [ "$RESULT" = failed ] && [ -n "$OUR_FAILURE" ]; then
        verdict unsure "$DETAIL. But our own solution fails here too, so restore the labs and check again"
    fi
}

judge_output() {
    local file=$1
    local code=0
    local unchecked
    if [ ! -f "$file" ] || [ ! -r "$file" ]; then
        verdict unsure "the file cannot be read. Check its permissions"
        return
    fi
    check_output "$SECONDS_TO_READ_OUTPUT" "$file" || code=$?
    unchecked=$(from_log '/^Result:/q; /^Not checked:/,$p')
    if [ "$(tail -n 1 "$LOG")" = "$FULL_PASS" ]; then
        verdict passed "no fault found.${unchecked:+ $unchecked}"
    elif [ "$code" = 0 ]; then
        verdict unsure "only a part could be checked, so read the rest yourself. $unchecked"
    elif [ "$code" = 1 ] && grep -aq '^Fault' "$LOG"; then
        verdict failed "$(from_log '/^Fault/,$p')"
    else
        verdict unsure "$(from_log '/^Have the program/q; s/^error: //; p') (Read the file yourself.)"
    fi
}

judge_student() {
    local student=$1
    if ! list_files "$student"; then
        verdict unsure "the folder, or one inside it, cannot be read. Check its permissions"
    elif [ -z "$FILES" ]; then
        verdict failed "the folder is empty"
    elif [ -n "$(rust_files)" ]; then
        judge_rust
    elif grep -qiE "$ARCHIVE" <<<"$FILES"; then
        verdict unsure "$(in_words "$(grep -iE "$ARCHIVE" <<<"$FILES")") is an archive: unpack it first"
    elif ! is_one "$FILES"; then
        verdict unsure "found no Rust, and several files: $(in_words "$FILES"). Keep only the program's output"
    elif grep -qiE "$OTHER_SOURCE_CODE" <<<"$FILES"; then
        verdict unsure "$(in_words "$FILES") is a program. Run it, and check what it prints"
    else
        judge_output "$FOLDER/${FILES#./}"
    fi
}

# ---- Getting ready ----

# Copies the labs from the last commit, since the checkout's may have been edited.
# The tests are those of the checkout, where you may have added a rule.
copy_the_labs() (
    mkdir "$COPY"
    cd "$ROOT" || exit
    if git cat-file -e HEAD:./Cargo.toml 2>/dev/null; then
        git archive HEAD | tar --no-same-owner -xf - -C "$COPY"
    else
        echo "Git gives no commit here, so the labs are taken as they stand" >&2
        # shellcheck disable=SC2086 # Each lab is a word.
        tar -cf - --exclude target Cargo.* $LABS | tar --no-same-owner -xf - -C "$COPY"
    fi
    chmod -R u+w "$COPY" || exit
    cp -R "$LAB/tests" "$COPY/$LAB" || exit
    cat Cargo.lock >"$COPY/$LAB/starter/Cargo.lock"
)

# Keeps what each starter gives, without the files that a student has to write.
keep_the_given_files() {
    local lab name
    mkdir "$SCRATCH/given"
    for lab in $LABS; do
        cp -R "$COPY/$lab/starter/src" "$SCRATCH/given/$lab"
        for name in $(files_to_write "$lab"); do
            rm -f "$SCRATCH/given/$lab/$name"
        done
        echo 'fn main() { todo!() }' >"$SCRATCH/given/$lab/main.rs"
    done
}

# Our own solution goes first, and lists the STEPS. If it fails one, the rules or the labs
# have been broken, and no student may be failed by them.
prepare_for_rust() {
    local tests
    copy_the_labs || stop "cannot copy the labs from $ROOT"
    keep_the_given_files
    list_files "$COPY/$LAB/src"
    if ! install_work "$LAB" || ! build_work "$SECONDS_TO_BUILD_OURS"; then
        stop "our own solution does not build: $DETAIL"
    fi
    tests=$(built_tests)
    STEPS=$("$tests" --list | sed -n 's/: test$//p' | sort -t _ -k 2,2n)
    if [ -z "$STEPS" ]; then
        stop "found no steps in $LAB/tests/rules.rs"
    fi
    run_work "$tests"
    OUR_FAILURE=''
    if [ "$RESULT" != passed ]; then
        OUR_FAILURE=$DETAIL
        echo "warning: our own solution fails: $OUR_FAILURE" >&2
    fi
}

# With good flags, the program gets as far as missing a file that does not exist.
prepare_for_output() {
    check_output "$SECONDS_TO_BUILD_OURS" "$SCRATCH/none"
    if ! grep -q '^error: cannot check' "$LOG"; then
        stop "$LAB ${FLAGS[*]}: $(from_log '/^Usage:/q; s/^error: //; p')"
    fi
}

# Builds only what this class needs.
prepare() {
    local needs_rules=no
    local needs_program=no
    local student
    for student in "${STUDENTS[@]}"; do
        if list_files "$student" && [ -n "$(rust_files)" ]; then
            needs_rules=yes
        else
            needs_program=yes
        fi
    done
    echo "Building $LAB" >&2
    if [ "$needs_program" = yes ] || [ ${#FLAGS[@]} -gt 1 ]; then
        prepare_for_output
    fi
    if [ "$needs_rules" = yes ]; then
        prepare_for_rust
    fi
}

read_arguments() {
    local class
    if [ $# -lt 2 ]; then
        stop "name a lab and a folder, as in: check-class.sh gambling-frog class --sides 1,2,6"
    fi
    LAB=${1%/}
    if [ -z "$(files_to_write "$LAB")" ]; then
        stop "'$LAB' is no lab; use one of: $LABS"
    fi
    if ! class=$(CDPATH='' cd -- "$2" 2>/dev/null && pwd); then
        stop "there is no folder '$2'"
    fi
    # A zip file made on a Mac adds a folder __MACOSX.
    STUDENTS=("$class"/!(__MACOSX))
    if [ ${#STUDENTS[@]} = 0 ]; then
        stop "'$2' is empty; put a folder or a file in it for each student"
    fi
    FLAGS=("${@:3}" --check)
}

main() {
    local student name
    read_arguments "$@"
    ROOT=$(CDPATH='' cd "$(dirname "$0")/../.." && pwd)
    SCRATCH=$(mktemp -d) || exit 2
    COPY=$SCRATCH/labs
    LOG=$SCRATCH/log
    trap 'rm -rf "$SCRATCH"' EXIT
    trap 'exit 130' INT

    prepare
    echo student,result,detail
    for student in "${STUDENTS[@]}"; do
        name=$(cell "${student##*/}")
        printf 'Checking %s\n' "$name" >&2
        judge_student "$student"
        printf '%s,%s,%s\n' "$name" "$RESULT" "$(cell "$DETAIL")"
    done
}

main "$@"

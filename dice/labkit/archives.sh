# For handouts.sh and try-steps.sh: cuts the archives from a throwaway copy of the labs, and
# rehearses them. The two save the labs as the tar file $SNAPSHOT. Then they call make_archives,
# which fills $ARCHIVES, and rehearse.
LABS="dice counting-die hopping-frog gambling-frog minigolf"
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
# This is no pipe, since some versions of tar close one early, which the writer takes for an error.
SNAPSHOT=$SCRATCH/labs.tar
ARCHIVES=$SCRATCH/archives
# The snapshot, as it is before any starter is made ready for its archive.
OURS=$SCRATCH/ours
# What Cargo printed last.
LOG=$SCRATCH/log

# Git writes the zip files, since Git Bash has no zip. It gets none of the user's settings, and
# none of a hook's variables, which would point it at their repository.
plain_git() (
    unset "${!GIT_@}" XDG_CONFIG_HOME
    HOME=$SCRATCH GIT_CONFIG_NOSYSTEM=1 GIT_ATTR_NOSYSTEM=1 git "$@"
)

# rewrite FILE SED-SCRIPT
rewrite() {
    sed -E "$2" "$1" >rewritten
    mv rewritten "$1"
}

# drop_section FILE HEADING: the section ends at the next heading, whatever that says.
drop_section() {
    awk -v heading="## $2" '/^## / { is_dropped = ($0 == heading) } !is_dropped' "$1" >rewritten
    mv rewritten "$1"
}

# where_the_tasks_are LAB...
where_the_tasks_are() {
    if [ $# = 1 ]; then
        echo "The exercise is in the folder \`$1/starter\`, whose \`README.md\` has the task."
    else
        echo 'Each exercise has a starter folder, whose `README.md` has the task. Take them in this order:'
        echo
        printf '`%s/starter`\n' "$@" | awk '{ print NR ". " $0 }'
    fi
}

# pack NAME LABS NOTE PATH...
pack() {
    local lab paths=(README.md dice/tests/main_program "${@:4}")
    local version
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    cat >README.md <<README
# Start here

Install Rust $version or later with [rustup](https://rustup.rs). Debian's own package is too old.

$(where_the_tasks_are $2)

$3 So leave the folders where they are.

Begin with these commands:

\`\`\`sh
cd ${2%% *}/starter
cargo test step_1
\`\`\`

That test will fail, and its message says what to write. The first time you run it, you need
to be online.

For your instructor: this was packed from commit $COMMIT.
README
    for lab in $2; do
        drop_section "$lab/starter/README.md" "In the whole workspace"
        paths+=("$lab/starter" "$lab/tests/rules.rs" "$lab/tests/java.rs")
    done
    plain_git add -Af
    plain_git archive -o "$ARCHIVES/$1.zip" --prefix="$1/" "$(plain_git write-tree)" "${paths[@]}" ':!*/.cargo/lab/*'
}

# make_archives COMMIT
make_archives() (
    COMMIT=$1
    mkdir "$OURS" "$ARCHIVES"
    cd "$OURS"
    tar -xf - <"$SNAPSHOT"
    cp -R "$OURS" "$SCRATCH/labs"
    cd "$SCRATCH/labs"
    plain_git init -q

    for manifest in {hopping,gambling}-frog/starter/Cargo.toml; do
        rewrite "$manifest" 's|"\.\./\.\./([a-z-]+)", default-features = false|"../../\1/starter", package = "\1-starter"|'
    done
    pack dice-and-frogs "dice hopping-frog gambling-frog" "Each exercise runs on your code from the ones before." \
        hopping-frog/tests/walk gambling-frog/tests/earlier_labs

    # The other two get our die, as a library that needs no workspace.
    {
        printf '[package]\nname = "dice"\nedition = "2024"\n\n[dependencies]\n'
        grep '^rand = ' Cargo.toml
    } >dice/Cargo.toml
    pack counting-die counting-die 'This lab uses the finished die in the folder `dice`.' dice/Cargo.toml dice/src
    pack minigolf minigolf 'This lab uses the finished die in the folder `dice`.' minigolf/tests/time_limit dice/Cargo.toml dice/src
)

# The rest is the rehearsal. It works on $LAB, in that starter's folder of an unpacked archive.

# refuse REASON LINE...
refuse() {
    printf '%s\n' "error: $LAB is refused. $1" "${@:2}" "$AFTER_A_REFUSAL" >&2
    exit 1
}

# refuse_an_answer REASON LINE...
refuse_an_answer() {
    refuse "$@" \
        "Put each todo!() back. This shows what was there: git log -p $LAB/starter/src" \
        "Or, if that part is meant to be given, write #[ignore] above each of its steps. They are" \
        "in $LAB/tests/rules.rs and $LAB/starter/steps.rs." \
        "For a task to fix a bug, do that to the steps that pass in spite of the bug. And write" \
        "the comment \`// todo!: fix the bug\` in its file, so that our solution replaces it."
}

# All labs share one build folder, so that the dependencies are built once.
steps() { cargo test --test rules --target-dir "$SCRATCH/target" "$@" >"$LOG" 2>&1; }

# steps_that_pass FILTER...
steps_that_pass() {
    steps -- --format pretty --color never "$@" || true
    sed -n 's/^test \(.*\) \.\.\. ok$/    \1/p' "$LOG"
}

# solve LAB: like a student, this leaves alone the files that the starter gives finished.
solve() {
    local ours src
    src=$(echo ../../../*/"$1/starter/src")
    for ours in "$OURS/$1"/src/*; do
        if [ ! -e "$src/${ours##*/}" ] || grep -qs 'todo!' "$src/${ours##*/}"; then
            cp -R "$ours" "$src"
        fi
    done
}

has_no_stray_file() {
    local file
    find src ! -type d ! -path src/main.rs | while read -r file; do
        [ -e "$OURS/$LAB/$file" ] || echo "    $LAB/starter/$file"
    done >"$LOG"
    [ -s "$LOG" ] || return 0
    refuse "Our solution has no such file, so it may hold an answer:" "$(cat "$LOG")" \
        "Move it out of the starter. If students need it, put it in $LAB/src too."
}

compiles_untouched() {
    steps --quiet --no-run && return
    cat "$LOG" >&2
    grep -q 'could not compile' "$LOG" ||
        refuse "Cargo could not begin, for the reason above." \
            "It must be installed, and online the first time."
    refuse "Untouched, its starter does not compile against the steps." \
        "Whatever they use needs a stub with todo!(), in that lab's starter/src."
}

# A todo!() in code that is called earlier would fail the steps, and so hide an answer. So the
# earlier labs are solved before the type is tried, and the type before main.rs.
passes_no_step() {
    local lab passed
    for lab in ${LABS%"$LAB"*}; do
        solve "$lab"
    done
    passed=$(
        steps_that_pass --skip step_main
        solve "$LAB"
        steps_that_pass step_main
    )
    [ -z "$passed" ] || refuse_an_answer "Untouched, its starter passes these steps:" "$passed"
}

# No step shows that frog.rs is solved while the track.rs that it calls is not.
leaves_each_file_to_write() {
    local file
    grep -q '^[^/]*#\[ignore' "../tests/rules.rs" && return
    for file in $(grep 'hand in' README.md | grep -o 'src/[a-z_]*\.rs' | grep -v src/main.rs); do
        grep -q 'todo!' "$OURS/$LAB/starter/$file" ||
            refuse_an_answer "Its README asks for $file, which has no todo!() left."
    done
}

passes_when_solved() {
    local examples example
    examples=("$OURS/$LAB"/examples/*.rs)
    example=examples/${examples[0]##*/}
    if [ ${#examples[@]} != 1 ]; then
        example=$(grep -o -m 1 'examples/[^ ]*\.rs' "$OURS/$LAB/starter/README.md") ||
            refuse "$LAB/examples has several programs. Keep only the main program there."
    fi
    cp "$OURS/$LAB/$example" src/main.rs
    steps && return
    cat "$LOG" >&2
    refuse "Our solution and $LAB/$example do not pass every step." \
        "Mend them, or the step. They replaced only main.rs and each file that has a todo!, even" \
        "in a comment. The rest of starter/src must match src."
}

# rehearse LAB: does the exercise as a student would, in archives that are freshly unpacked.
rehearse() (
    LAB=$1
    echo "Trying $LAB..." >&2
    mkdir "$SCRATCH/$LAB"
    cd "$SCRATCH/$LAB"
    for archive in "$ARCHIVES"/*.zip; do
        unzip -q "$archive"
    done
    cd */"$LAB/starter"
    cp "$OURS/Cargo.lock" .

    has_no_stray_file
    compiles_untouched
    passes_no_step
    leaves_each_file_to_write
    passes_when_solved
)

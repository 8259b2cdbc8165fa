# For handouts.sh and try-steps.sh: cuts the archives from a throwaway copy of the labs.
# They save the labs as the tar file $SNAPSHOT, and call make_archives, which fills $ARCHIVES.
LABS="dice counting-die hopping-frog gambling-frog minigolf"
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
# This is no pipe, since some versions of tar close one early, which the writer takes for an error.
SNAPSHOT=$SCRATCH/labs.tar
ARCHIVES=$SCRATCH/archives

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
README
    for lab in $2; do
        drop_section "$lab/starter/README.md" "In the whole workspace"
        paths+=("$lab/starter" "$lab/tests/rules.rs" "$lab/tests/java.rs")
    done
    plain_git add -Af
    plain_git archive -o "$ARCHIVES/$1.zip" --prefix="$1/" "$(plain_git write-tree)" "${paths[@]}" ':!*/.cargo/lab/*'
}

make_archives() (
    mkdir "$SCRATCH/labs" "$ARCHIVES"
    cd "$SCRATCH/labs"
    tar -xf - <"$SNAPSHOT"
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

#!/usr/bin/env bash
# Packs the last commit's starters into a zip file for each handout, in this folder.
set -euo pipefail
OUT=$PWD
cd "$(dirname "$0")/../.."
if ! REASON=$(git cat-file -e HEAD:./Cargo.toml 2>&1); then
    echo "error: the archives are made from a git commit, and git cannot give one here:" >&2
    echo "$REASON" >&2
    # If another account owns the folder, git has already said what to do.
    if [[ $REASON != *safe.directory* ]]; then
        echo "Clone the project, or commit this folder to git." >&2
    fi
    exit 2
fi
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT

# The archives are cut from a copy, so the checkout is not touched.
git archive HEAD | tar -xf - -C "$SCRATCH"
cd "$SCRATCH"
git init -q
VERSION=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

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
    cat >README.md <<README
# Start here

Install Rust $VERSION or later with [rustup](https://rustup.rs). Debian's own package is too old.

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
    git add -Af
    git archive -o "$OUT/$1.zip" --prefix="$1/" "$(git write-tree)" "${paths[@]}" ':!*/.cargo/lab/*'
    echo "$1.zip"
}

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

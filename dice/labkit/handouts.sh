#!/usr/bin/env bash
# Packs the last commit's starters into a zip file for each handout, in this folder.
set -euo pipefail
OUT=$PWD
cd "$(dirname "$0")/../.."
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT

# The archives are cut from an index of their own, so the checkout is not touched.
export GIT_INDEX_FILE=$SCRATCH/index
git read-tree HEAD

# Puts stdin in the index as this file.
put() { git update-index --cacheinfo "100644,$(git hash-object -w --stdin),$1"; }

# pack NAME PATH...
pack() {
    git archive -o "$OUT/$1.zip" --prefix="$1/" "$(git write-tree)" "${@:2}" ':!*/.cargo/lab/*'
    echo "$1.zip"
}

starter() { echo "$1/starter $1/tests/rules.rs $1/tests/java.rs"; }

# Exercises II and III stand on the student's own die and track.
for manifest in {hopping,gambling}-frog/starter/Cargo.toml; do
    git show "HEAD:$manifest" |
        sed -E 's|"\.\./\.\./([a-z-]+)", default-features = false|"../../\1/starter", package = "\1-starter"|' |
        put "$manifest"
done
pack dice-and-frogs $(starter dice) $(starter hopping-frog) $(starter gambling-frog)

# The other two get our die, as a library that needs no workspace.
{
    printf '[package]\nname = "dice"\nedition = "2024"\n\n[dependencies]\n'
    git show HEAD:Cargo.toml | grep '^rand = '
} | put dice/Cargo.toml
pack counting-die $(starter counting-die) dice/Cargo.toml dice/src
pack minigolf $(starter minigolf) minigolf/tests/time_limit dice/Cargo.toml dice/src

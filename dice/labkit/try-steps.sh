#!/usr/bin/env bash
# Runs all of a lab's steps, as its archive will hold them, on our solution and our example.
# It takes the files as they stand, committed or not, and works on a copy of them.
set -euo pipefail
cd "$(dirname "$0")/../.."
ROOT=$PWD
LABS="dice counting-die hopping-frog gambling-frog minigolf"
LAB=${1:-}
if [ $# != 1 ] || [ ! -f "$LAB/starter/steps.rs" ]; then
    echo "error: name one of these labs: $LABS" >&2
    exit 2
fi
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT

# The archives are made from a commit, so the copy gets one.
mkdir "$SCRATCH/labs" "$SCRATCH/archives"
tar -cf - --exclude=target Cargo.toml $LABS | tar -xf - -C "$SCRATCH/labs"
cd "$SCRATCH/labs"
git init -q
git add -Af
git -c user.name=Labs -c user.email=labs@example.invalid commit -q --no-gpg-sign --no-verify -m Labs

cd "$SCRATCH/archives"
for archive in $(bash ../labs/dice/labkit/handouts.sh); do
    unzip -q "$archive"
done
for lab in $LABS; do
    cp -R "$ROOT/$lab"/src/* */"$lab/starter/src"
    cp "$ROOT/$lab"/examples/*.rs */"$lab/starter/src/main.rs"
done

cd */"$LAB/starter"
cp "$ROOT/Cargo.lock" .
cargo test --test rules --target-dir "$SCRATCH/target"

#!/usr/bin/env bash
# Runs `cargo run -p check-class -- LAB CLASS [FLAGS]` from any folder:
#
#     bash dice/labkit/check-class.sh gambling-frog class --sides 1,2,6 > grades.csv
#
# This runs the students' code with your rights. The other two scripts start the same program
# through this one, with their own name as the first argument.
set -u
ROOT=$(CDPATH='' cd "$(dirname "$0")/../.." && pwd)

# A spare account may not be allowed to build in the checkout.
if [ ! -w "$ROOT" ] || [[ -e $ROOT/target && ! -w $ROOT/target ]]; then
    CARGO_TARGET_DIR=$(mktemp -d) || exit 2
    export CARGO_TARGET_DIR
    # The run holds this pipe open. However it ends, `cat` then ends too, and the build is removed.
    exec 9> >(trap '' INT HUP TERM; cat >/dev/null; rm -rf "$CARGO_TARGET_DIR")
fi

cargo build -q --manifest-path "$ROOT/Cargo.toml" -p check-class || exit 2
# The run takes over this process, so whatever ends the script ends the run.
exec cargo run -q --manifest-path "$ROOT/Cargo.toml" -p check-class -- "$@"

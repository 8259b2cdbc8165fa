#!/usr/bin/env bash
# Rehearses one lab as handouts.sh would, but from the files as they stand.
exec bash "$(dirname "$0")/check-class.sh" try-steps.sh "$@"

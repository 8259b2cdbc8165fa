#!/usr/bin/env bash
# Packs the last commit's starters into a zip file for each handout, in this folder. It writes
# them only if every lab passes its rehearsal.
exec bash "$(dirname "$0")/check-class.sh" handouts.sh "$@"

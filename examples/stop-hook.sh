#!/bin/sh
# A coding agent's stop hook. Its arguments go to runproof. See docs/recipes.md.
event=$(cat)
feedback=$(runproof --format feedback "$@")
status=$?
if [ "$status" -eq 0 ]; then exit 0; fi
printf '%s\n' "$feedback" >&2

# 2 sends the agent back to work, and 1 only tells the user. So 2 is for the code's own faults, and once a turn.
if [ "$status" -eq 1 ] && ! printf '%s' "$event" | grep -Eq '"stop_hook_active" *: *true'; then exit 2; fi
exit 1

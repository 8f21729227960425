#!/usr/bin/env bash
# Opens a replay with an installed copy on macOS, as a double click does, and quits it.
set -euo pipefail

data="$HOME/Library/Application Support/org.lianliankan.game"
replay="$(mktemp -d)/朋友 的 回放.llkr"
cp "$(dirname "$0")/../fixtures/replay-1.llkr" "$replay"

wait_for() {
  for _ in $(seq 120); do
    if "$@"; then return; fi
    sleep 0.5
  done
  echo "Gave up waiting for: $*" >&2
  return 1
}

has_quit() { ! pgrep -x lianliankan >/dev/null; }

# By the file's type alone. The game notes a board as seen only once a window shows its replay.
open "$replay"
wait_for grep -qs '"seen"' "$data/history.jsonl"
osascript -e 'quit app id "org.lianliankan.game"'
wait_for has_quit
test ! -e "$data/lianliankan-crash.log"
if compgen -G "$HOME/Library/Logs/DiagnosticReports/lianliankan*"; then exit 1; fi

#!/usr/bin/env bash
# Plays the README's curl lines against the server at localhost:3000, and checks how the story ends.
set -euo pipefail
cd "$(dirname "$0")/.."

# Prints the first code block in this language under "Play by curl".
block() {
  awk -v opening="\`\`\`$1" '
    /^## / { in_section = ($0 == "## Play by curl") }
    in_block && $0 == "```" { exit }
    in_block { print }
    in_section && $0 == opening { in_block = 1 }
  ' README.md
}

lines=$(block sh)
ending=$(block text)
if [[ -z $lines || -z $ending ]]; then
  echo 'README.md needs an sh block and a text block under "Play by curl".' >&2
  exit 1
fi

story=$(sh -ec "$lines")
echo "$story"
if [[ $story != *"$ending"* ]]; then
  echo "The story should have ended: $ending" >&2
  exit 1
fi

#!/usr/bin/env bash
# Makes the opening book, or goes on with the one that is there: openings.sh WTHOR_FOLDER BOOK
set -euo pipefail
reversi=${REVERSI:-reversi}

"$reversi" book "$1"/WTH_*.wtb --played 5 --depth 14 --out "$2"

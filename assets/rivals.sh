#!/bin/sh
# Measures the scale in rivals.toml, in about two minutes of processor time. Run it after any change to the rivals,
# the model of human moves or master.weights. docs/opponents.md says what to do with the figures.
set -e
reversi=${REVERSI:-reversi}

# Plays A against the rival of a rating, and prints A's score in percent and A's lead in points.
# Games between strong players take longer, so there are fewer of them.
play() {
    games=$(($2 <= 1200 ? 1000 : $2 <= 2000 ? 400 : 200))
    "$reversi" match "$1" "rival,rating=$2" --games "${3:-$games}" --json |
        awk -F '[{:,]' '{ for (i = 2; i < NF; i += 2) v[$i] = $(i + 1); printf "%.1f %.0f\n", 100 * v["\"score\""], v["\"elo\""] }'
}

table() {
    sed -n "$1" "$(dirname "$0")/rivals.toml"
}

echo "rating, score against 200 less, and where the chain of matches from random puts it"
set -- $(play random 200)
measured=$((200 - $2))
echo "200 - $measured"
for rating in $(seq 400 200 2600); do
    set -- $(play rival,rating="$rating" $((rating - 200)))
    measured=$((measured + $2))
    echo "$rating $1 $measured"
done

echo "style, rating, and its score and lead against a plain rival of that rating"
table 's/.*style = "\(.*\)", rating = \([0-9]*\).*/\1 \2/p' | while read -r style rating; do
    echo "$style $rating $(play "rival,rating=$rating,style=$style" "$rating")"
done

echo "level, the nearest rival, and its score and lead against that"
table 's/^\([a-z]*\) = \([0-9][0-9]*\)$/\1 \2/p' | while read -r level rating; do
    case $level in
    lookahead) echo "$level $rating $(play "$level" "$rating" 100)" ;;
    hard) echo "$level $rating $(play "$level" "$rating" 60)" ;;
    master) echo "master,depth=8 2600 $(play master,depth=8 2600 60)" ;;
    *) echo "$level $rating $(play "$level" "$rating")" ;;
    esac
done

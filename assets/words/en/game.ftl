# The board and the game. A message that begins in lower case and has no full stop is part of another.

black = Black
white = White
pass = pass

sentences = { $first } { $second }
# Joins two items of a list.
and = { $first }, { $second }
# Makes a sentence of a part of one.
sentence = { $text }.

# Text that is not ours, such as a name or what the system said.
verbatim = { $text }

counts = Black { $black }, White { $white }
to-move = { $side } to move
passes = { $side } has no move and passes.
opening = Opening: { $name }
# $key is a name of assets/openings.txt, with hyphens for its spaces and without other signs.
opening-name = { $key ->
   *[other] { $name }
}

result-draw = Draw
result-win = { $winner } wins
result-margin = { $winner } wins by { $margin }
result-resignation = { $winner } wins by resignation
result-time = { $winner } wins on time

illegal-occupied = { $square } is already taken
illegal-no-flips = { $square } flips nothing for { $side }
illegal-pass = { $side } has a move and may not pass
illegal-game-over = the game is already over
too-many-moves = the game and its variations have reached the limit of { $limit } moves

## How far a search has got.

stage-book = from the opening book
stage-depth = depth { $depth }
stage-exact = exact
stage-selective = likely lines to the end

## Small numbers, as a sentence has them.

number = { $count ->
    [0] none
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
    [13] thirteen
    [14] fourteen
    [15] fifteen
   *[other] { $count }
}
count-safe-moves = { $count ->
    [0] no safe moves
    [one] one safe move
   *[other] { number } safe moves
}
count-discs = { $count ->
    [0] no discs
    [one] one disc
   *[other] { number } discs
}
dotted = { $first } · { $second }
quoted = “{ $text }”

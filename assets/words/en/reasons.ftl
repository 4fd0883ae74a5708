# Why a move is bad or good, and the ideas behind that.

concept = { $concept ->
    [corner] Corners
    [x-square] X-squares
    [c-square] C-squares
    [mobility] Mobility
    [quiet-move] Quiet moves
    [wall] Walls
    [tempo] Tempo
    [access] Access
    [diagonal] Diagonals
    [parity] Parity
    [wedge] Wedges
    [unbalanced-edge] Unbalanced edges
    [stoner-trap] Stoner traps
    [swindle] Swindles
    [stable-discs] Stable discs
    [wipe-out] Wipe-outs
   *[counting] Counting
}
concept-idea = { $concept ->
    [corner] A corner can never be flipped, and nor can discs of its colour that line up from it along an edge.
    [x-square] An X-square lies diagonally next to a corner. While the corner is empty, a disc there is a bridge to it for the other side.
    [c-square] A C-square lies next to a corner, on the edge. While the corner is empty, a disc there can be attacked along the edge.
    [mobility] Keep many moves, and leave the other side few. A safe move offers no corner, and whoever runs out of them has to give one away, or pass.
    [quiet-move] A quiet move flips discs in the middle of the group. Flipping outer discs gives the other side new places to play.
    [wall] A wall is a row of one side's discs along the empty squares. Only the other side can play there, so do not build your own or break theirs.
    [tempo] A tempo is a spare move that spoils nothing. Whoever has the last one makes the other side open up the position.
    [access] To play a square you need a disc to flip. Keep your access to the good squares, and deny it to the other side.
    [diagonal] If one side has every disc on a long diagonal, the other cannot use it to reach a corner.
    [parity] Discs flipped by the last move in a region mostly stay. Play first where an odd number of squares is left, and wait where it is even.
    [wedge] A disc between two of the other side's on an edge cannot be flipped, and is a way to the corners.
    [unbalanced-edge] Five discs in a row that reach only one end of an edge invite the other side to offer one corner and win the other.
    [stoner-trap] First take an X-square with its diagonal, then attack the edge beside it. Whatever the other side does, it loses a corner.
    [swindle] Two squares side by side usually give each player one move. In a swindle, one player gets both.
    [stable-discs] Stable discs can never be flipped again. They spread from the corners along the edges.
    [wipe-out] A side that loses its last disc has lost at once. With very few discs, check that no reply can flip them all.
   *[counting] Near the end, count the discs that each move wins and the reply does not take back.
}

## Parts of sentences.

best-hidden = a better move
edge = the edge from { $from } to { $to }
reason-aside = { "," } { $merit }

## What a good move is, in at most eight words. $victim is the other side.

merit-corner = a corner
merit-forces-pass = a move that makes { $victim } pass
merit-wins-corner = a move that wins the { $corner } corner
merit-last-in-region = the last square of its region
merit-odd-region = the first move in an odd region
merit-stable-discs = a move that secures { $discs }
merit-quiet = a quiet move
merit-nearly-quiet = a fairly quiet move
merit-free = a move that opens no new safe reply
merit-free-on-edge = a spare move on the edge
merit-squeeze = a move that leaves { $victim } { $moves }
merit-denies = a move that shuts { $victim } out of { $square }
merit-prepares = a move that gains access to { $square }
merit-fills-gap = a move into a gap between the discs
merit-central = a cut through the middle
trick-wedge = a wedge between two edge discs
trick-wedge-for-corner = a wedge that wins the { $corner } corner
trick-edge-attack = an attack on an unbalanced edge
trick-stoner-trap = a Stoner trap aimed at { $corner }
trick-swindle = a swindle that also wins { $second }
trick-holds-diagonal = a move that controls the long diagonal
trick-cuts-diagonal = a diagonal cut that wins the { $corner } corner

## A reason is one sentence of at most 25 words. "It" is the move, and $best is a square or best-hidden.
## $what is reason-aside or nothing.

reason-none = There is no simple reason.
reason-in-plain-words = It lets { $opponent } answer strongly with { $reply }.
reason-stronger-move = { $mover } had a much stronger move here.
reason-lines = The line goes { $played }, and the best line { $best }.
reason-hidden = { $concept ->
    [corner] There was a corner to be won here.
    [diagonal] There was a chance here on a long diagonal.
    [wedge] There was a wedge to be had here.
    [unbalanced-edge] There was an unbalanced edge to attack here.
    [stoner-trap] There was a Stoner trap to set here.
    [swindle] There was a swindle to be had here.
    [parity] There was a last move in a region to be had here.
    [stable-discs] There were discs to be won for good here.
    [quiet-move] There was a quieter move here.
    [mobility] There was a way to leave the other side fewer moves.
   *[other] There was a more urgent move here.
}

reason-wipe-out = It lets { $opponent } force a wipe-out, flipping every { $mover } disc, beginning with { $reply }.
reason-misses-wipe-out = With { $best }, { $mover } could have forced a wipe-out, flipping every { $opponent } disc.
reason-contested-corner = Both sides could take the { $corner } corner, and now { $opponent } gets it.
reason-lets-take-corner = It lets { $opponent } take the { $corner } corner.
route-placed = { $concept ->
    [x-square] It is diagonally next to the empty { $corner } corner, and lets { $opponent } take that corner.
    [c-square] It is next to the empty { $corner } corner, and lets { $opponent } take that corner.
   *[other] It opens a way for { $opponent } to take the { $corner } corner.
}
route-flipped = By flipping { $disc }, it opens a way for { $opponent } to take the { $corner } corner.
route-undefended = It lets { $opponent } take the { $corner } corner, which { $best } would have shut off.
route-attack = It lets { $opponent } attack with { $square } and win the { $corner } corner.
reason-passes-up-corner = { $mover } could have taken the { $corner } corner, and loses that chance.
reason-misses-corner = It misses { $best }, which would have won the { $corner } corner.
reason-beside-corner = { $concept ->
    [x-square] It is diagonally next to the empty { $corner } corner, where { $opponent } can use it to reach that corner later.
   *[other] It is next to the empty { $corner } corner, where { $opponent } can attack it along the edge.
}
reason-flips-x-square = It flips { $disc }, diagonally next to the empty { $corner } corner, which { $opponent } can use to reach that corner later.
reason-lets-play = It lets { $opponent } play { $square }{ $what }.
reason-passes-up = It passes up { $best }{ $what }.
reason-misses = It misses { $best }, which prepares { $square }{ $what }.
reason-unbalanced-edge = It leaves five discs unbalanced on { $edge }, which { $opponent } can attack.

reason-key-square = The key square was { $square }, and now { $opponent } gets it{ $what }.
reason-opens = It gives { $opponent } access to { $square }{ $what }.
reason-opens-by-flipping = By flipping { $disc }, it gives { $opponent } access to { $square }{ $what }.
reason-leaves = It lets { $opponent } play { $square }{ $what }, which { $best } would have made illegal.
reason-spoils-reply = It lets { $opponent } play { $square }{ $what }; { $best } would have spoilt that, by making it flip { $disc }.
reason-loses-answer = It lets { $opponent } play { $reply }; after { $best }, { $mover } could have answered that at { $answer }, and now cannot.
reason-strong-reply = It lets { $opponent } answer with { $square }{ $what }, which would gain less after { $best }.
reason-best-taken-away = { $opponent }'s { $reply } now takes away { $mover }'s access to { $best }{ $what }.
reason-loses-access = It destroys { $mover }'s own access to { $square }{ $what }.
reason-best-spoilt-by = It passes up { $best }{ $what }, which { $opponent }'s { $reply } now spoils.
reason-best-spoilt = It passes up { $best }{ $what }, which { $reply } now spoils by making it flip { $disc }.

reason-breaks-wall = It breaks through { $opponent }'s wall, and so gives { $opponent } new moves there, such as { $square }.
reason-builds-wall = It flips { $many } outer discs into a wall, along which only { $opponent } can play.
reason-loud = It flips { number } outer { $count ->
    [one] disc
   *[other] discs
} for { $opponent } to play against, where { $best } flips { $few }.
reason-strongest-reply = It lets { $opponent } play { $square }{ $what }, by far the strongest reply.
reason-greedy-cramps = It flips { $many } discs where { $best } flips only { $few }, and so leaves { $mover } fewer safe moves.
reason-greedy-frees = It flips { $many } discs where { $best } flips only { $few }, and so leaves { $opponent } more safe moves.
reason-early-c-square = It goes next to the empty { $corner } corner without need, while { $best } stays off the edge.
reason-early-edge = It goes out to the edge too early, while { $best } keeps the play inside.
reason-outside = It puts a disc on the outside, beside { $many } empty squares, where { $best } stays inside, beside { $few }.
reason-spoils-own-move = It spoils { $mover }'s own move at { $square }, which would now flip { $disc }.
reason-opens-many = It opens { $many } new safe moves for { $opponent }, where { $best } opens { $few }.
reason-leads-to = It lets { $opponent } play { $reply } and then { $square }{ $what }.
reason-spare-move = { $opponent } could not play { $played }, so { $mover } should have kept it as a spare move for later.
reason-more-replies = It leaves { $opponent } { $moves }, where { $best } leaves { $few }.
reason-fewer-moves = After the reply { $reply }, { $mover } has { $moves }, where { $best } would have kept { $many }.
reason-runs-out = { $mover } runs out of safe moves, and has to give up the { $corner } corner.
reason-forces-pass = After { $opponent }'s { $square }, { $mover } has no move and must pass.

reason-edge-tempo = With { $square }, { $opponent } gains a move on { $edge }, and { $mover } has to move elsewhere next.
reason-can-wait = Playing { $played } could wait, and the move to play first was { $best }{ $what }.
reason-wrong-order = The order is wrong: with { $best } first, { $mover } would have had both it and { $played }.
reason-even-region = It plays first into a region of { number } empty squares, so { $opponent } gets the last move there.
reason-last-in-region = With { $square }, { $opponent } gets the last move in a region of { number } squares, which { $mover } would get after { $best }.
reason-region-closed-there = It leaves { $best } to { $opponent }, who gets the last move in a region of { number } squares with it.
reason-last-of-game = { $opponent } gets the last move of the game, which { $mover } would get after { $best }.
reason-gives-edge = It lets { $opponent } win { $discs } for good on { $edge }.
reason-misses-edge = It gives up { $discs } on { $edge }, which { $best } would have won for good.
reason-counting = Counted to the end, it leaves { $mover } { $fewer } discs, and { $best } leaves { $more }.

reason-win-to-draw = Playing { $square } turns a proven win into a draw.
reason-win-to-loss = Playing { $square } turns a proven win into a loss.
reason-draw-to-loss = Playing { $square } turns a proven draw into a loss.

## What other players would have done.

company-common = Most tournament players would have gone wrong here too.
company-rare = Well found: few tournament players would see this move.

## Why a hint is good.

praise-only-move = It is your only move.
praise-merit = It is { $merit }.
praise-keeps-safe = It gives no corner away, as most of the other moves did.
praise-guards-corners = It is the only move that keeps { $opponent } out of the corners.
praise-avoids = The tempting { $square } is worse.
praise-avoids-corner = The tempting { $square } lets { $opponent } take the { $corner } corner.
praise-avoids-reply = The tempting { $square } lets { $opponent } answer strongly with { $reply }.
praise-counts = Counted out to the end, no move keeps more discs.
praise-close = No one idea decides here, and it leaves { $opponent } { $moves }.
praise-corner-can-wait = The { $corner } corner can wait, since the other side cannot take it now.
praise-strongest = Looking many moves ahead, it is the strongest.

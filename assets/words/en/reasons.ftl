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
   *[counting] Near the end, count the discs that each move wins and the reply does not take back.
}

## Parts of sentences.

best-hidden = a better move
when-at-once = at once
when-after = after { $replies }
list-end = { $others } and { $last }
edge = the edge from { $from } to { $to }

## What a good move is, for either side. $victim is the other: a colour, or victim-you.

victim-you = you
merit-corner = a corner, which can never be flipped
merit-forces-pass = a move that makes { $victim } pass
merit-wins-corner = the way to the { $corner } corner
merit-last-in-region = the last square of its region, so that nothing beside it can answer
merit-odd-region = the first move in a region of { number } squares, which also gets the last one there
merit-stable-discs = a move that makes { $discs } safe for good
merit-quiet = a quiet move that flips no outer disc
merit-nearly-quiet = a quiet move that flips no outer disc but { $disc }
merit-free = a quiet move that gives { $victim } no new safe move
merit-free-on-edge = a spare move on the edge, or tempo, that gives { $victim } no new safe move
merit-squeeze = a move that leaves { $victim } { $moves }
merit-denies = a move that shuts { $victim } out of the quiet { $count ->
    [one] move
   *[other] moves
} at { $squares }
merit-prepares = a move that prepares a quiet one at { $square }
merit-strongest = the strongest reply
merit-fills-gap = a move into a gap between the discs, where it opens little
merit-central = a move that cuts through the middle and wins the inner discs { $discs }

trick-wedge = a wedge between two edge discs
trick-wedge-for-corner = a wedge between two edge discs that wins the { $corner } corner
trick-edge-attack = an attack on an unbalanced edge: taking { $corner } would allow a wedge, and lose the far corner
trick-stoner-trap = a Stoner trap: an attack along the edge threatens { $corner }, and capturing it would flip { $x_square } and lose the other corner
trick-swindle = a swindle: { $victim } cannot answer at { $second }, so both squares go to one side
trick-holds-diagonal = a move that holds the whole long diagonal, so that { $victim } cannot reach { $corner }
trick-cuts-diagonal = a move that cuts the long diagonal and wins the { $corner } corner

## Reasons, addressed to the side that moved. "It" is the move. $best is a square, or best-hidden.

reason-none = There is no simple reason. See how it goes on: { $line }.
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

route-placed = { $concept ->
    [x-square] It is an X-square, diagonally next to the empty { $corner } corner, and gives that corner away.
    [c-square] It is a C-square, on the edge next to the empty { $corner } corner, and gives that corner away.
   *[other] It opens a way to the { $corner } corner.
}
route-flipped = It flips { $disc }, which opens a way to the { $corner } corner.
route-undefended = { $opponent } was threatening the { $corner } corner, and { $best } would have shut it off.
route-attack = It lets { $opponent } attack the { $corner } corner with { $square }, which { $best } would have prevented.
square-taken = { $opponent } takes it { $when }.
corner-open = { $opponent } can now take it.
reason-passes-up-corner = It passes up the { $corner } corner.
reason-misses-corner = It misses a way to win the { $corner } corner, which is yours after { $line }.
reason-x-square = It is an X-square, diagonally next to the empty { $corner } corner. { $opponent } can use that disc to reach the corner later.
reason-flips-x-square = It flips the X-square { $disc }, diagonally next to the empty { $corner } corner. { $opponent } can use that disc to reach the corner later.
reason-c-square = It is a C-square, on the edge next to the empty { $corner } corner. { $opponent } can attack that disc along the edge.
reason-hasty-corner = The { $played } corner could wait, as it stays yours to take. More urgent was { $best }, { $merit }.
reason-can-wait = The order is wrong: { $played } could wait, as you still get it later. More urgent was { $best }, { $merit }.
reason-allows = It lets { $opponent } play { $square } { $when }, { $tactic }. With { $best } that does not happen.
reason-misses = It misses a chance: after { $line } you have { $square }, { $tactic }.
reason-unbalanced-edge = It leaves you five discs in a row on { $edge }, an unbalanced edge. { $opponent } can attack it later by offering one corner for the other.

reason-key-square = Both sides want { $square }.
key-square-own = For you it was { $merit }.
key-square-theirs = Now { $opponent } takes it { $when }: { $merit }.
opens-by-placing = It gives { $opponent } access to { $square }, { $what }.
opens-by-flipping = By flipping { $discs }, it gives { $opponent } access to { $square }, { $what }.
reason-lets-play = It lets { $opponent } play { $square } { $when }, { $what }.
reply-illegal-after-best = After { $best }, { $opponent } cannot play there.
reply-missing-after-best = After { $best } that is no longer { $opponent }'s best reply.
reply-denied-by-best = Playing { $best } would have taken away { $opponent }'s access to { $square }.
reply-spoilt-by-best = Playing { $best } would have spoilt { $square }, by making it flip { $discs } too.
chance-gone = After { $opponent }'s { $reply } you have no access to it.
chance-spoilt = After { $opponent }'s { $reply } it is spoilt, as it would flip { $discs } too.
reason-passes-up = It passes up { $best }, { $merit }.

reason-breaks-wall = It breaks through { $opponent }'s wall, behind which only you could play.
reason-builds-wall = It builds a wall by flipping { $discs } on the outside. You have { $many } outer discs for the other side to play against, and after { $best } only { $few }.
reason-surrounds = It leaves you on the outside, walling yourself in. After { $replies } you have { $own } along the empty squares and { $opponent } has { $theirs }. After { $line } it would be { $best_own } against { $best_theirs }.
reason-loud = It is too loud: it flips { $discs } on the outside, where { $best } flips { $few }.
reason-opens-moves = It opens { $squares } for { $opponent }, where { $best } opens { $few }.
reason-new-moves = That gives { $opponent } { $count ->
    [one] a new move
   *[other] new moves
} at { $squares }.
reason-edge-tempo = It loses a tempo: with { $replies }, { $opponent } has the last word on { $edge }, and it is you who must find a move elsewhere.
reason-spends-tempo = It uses up a spare move too early. Play { $best } first, and keep { $played } for when you need it.
reason-wrong-order = The order is wrong: { $played } could wait, and { $best } could not. After { $line } you still have { $played }, and so get both moves.
reason-bad-exchange = The exchange of { $played } for { $reply } only helps { $opponent }. You use up a move, and then have to play { $best } all the same.
squeezed-own = It leaves you fewer moves
squeezed-theirs = It leaves { $opponent } more moves
reason-squeezed = { $fault }: after { $replies } you have { $own } and { $opponent } has { $theirs }. After { $line } it would be { $best_own } against { $best_theirs }.
reason-runs-out = You run out of safe moves: after { $replies } every move offers a corner, and { $corner } falls.
reason-forces-pass = You run out of moves: { $opponent } answers, and after { $replies } you have to pass.

reason-even-region = It plays first into an even region, a pocket with an even number of empty squares ({ $region }), so { $opponent } gets the last move there. After { $best } that last move is yours.
reason-last-in-region = { $opponent } gets the last move in the region { $region }. After { $best } that last move is yours.
reason-last-of-game = It loses parity: { $opponent } gets the last move of the game, which is yours after { $best }.
reason-gives-edge = { $opponent } wins { $discs } for good on { $edge }, which { $best } prevents.
reason-misses-edge = It gives up { $discs } on { $edge }, which are yours for good after { $best }.
reason-counting = It comes down to counting. After { $played } you end with { $fewer }, and after { $best } with { $more }.
counting-difference = The difference lies in { $discs }.

reason-win-to-draw = Playing { $square } turns a proven win into a draw.
reason-win-to-loss = Playing { $square } turns a proven win into a loss.
reason-draw-to-loss = Playing { $square } turns a proven draw into a loss.

## What other players would have done.

company-common = Most tournament players would have gone wrong here too.
company-rare = Well found: few tournament players would see this move.

## Why a hint is good.

praise-only-move = It is your only move.
praise-merit = It is { $merit }.
praise-guards-corners = It is the only move that keeps { $opponent } out of the corners.
praise-avoids = The tempting { $square } is worse.
praise-counts = Counted out to the end, no move keeps more discs.
praise-close = No one idea decides here, and this comes out best. It leaves { $opponent } { $moves }, and expects { $line }.

# The Learn place. The lessons have a file of their own.

place-learn = Learn
place-learn-tip = Learn: lessons and puzzles (Ctrl+L)
learn-to-play = Learn to play

programme-daily = The daily puzzle
programme-mistakes = My mistakes
programme-puzzles = Puzzles
programme-theme = Puzzles: { $theme }
programme-counting = Counting
programme-file = Puzzles from a file…

## The front page.

learn-today = Today
today-lesson = Still to do today: one lesson.
learn-lessons = Lessons
learn-lesson = Lesson { $number } of { $all }
learn-rating-help = It rises when you solve a puzzle at the first try, and harder ones follow. Games have a rating of their own.
learn-puzzles-note = A round of { $count }
learn-mistakes-none = They will come from the games that you finish.
learn-counting-note = Tell the final score

## An exercise.

exercise-leave = Back to Learn (Esc)
exercise-place = { $number } of { $count }
exercise-you-play = You play { $side }
exercise-win = { $side } to move and win
exercise-draw = { $side } to move and draw
exercise-best-text = You play { $side }. Find the one good move.
exercise-win-text = You play { $side }. Play to the end, and finish with more discs. { $opponent } defends perfectly.
exercise-draw-text = You play { $side }, and cannot win. Play to the end, and finish with as many discs as { $opponent }.
exercise-mistake = You went wrong here in one of your games. The board is turned or mirrored. Find a better move.
exercise-revealed = The answer is { $square }, in the ring. Play it to go on.
exercise-beware = It is not { $square }, tempting as that is.
exercise-good = Good move
exercise-keep-going = Your move again
exercise-wrong = Not that one
exercise-only-draws = After { $square } the game is only a draw. Watch how.
exercise-loses = After { $square } you lose by { $discs } discs. Watch how.
exercise-better-exists = There is a better move than { $square }.
exercise-right = Right!
exercise-right-at-last = That's it
exercise-shown = The move is { $square }.
exercise-ended = It ends { $counts }. The key move was { $square }.
exercise-you-played = In your game you played { $square }.
exercise-next = Next
exercise-reveal = Answer
exercise-replay = Replay
exercise-skip-all = Skip the rules
exercise-first-game = Play { $opponent }
exercise-go-on = Next: { $programme }
exercise-home = Back to Learn
spoken-placed = { $side } played { $square }.

finished-rules = You are ready to play
finished-rules-text = Take corners. While a corner is empty, try to keep off the three squares around it.
finished-lesson = Lesson done
finished-daily = That was today's puzzle
finished-daily-text = There is a new one every day.
finished-mistakes = Done for now
finished-mistakes-text = A position that you missed comes back tomorrow. One that you solved comes back in a few days, and later each time.
finished-no-mistakes = No mistakes yet
finished-file = That was the last position
finished-file-text = You have solved { $solved } of { $all } at the first try.
puzzle-rating = Your puzzle rating is { $rating }.

## The counting drill.

counting-question = { $side } has { $now } discs, with { $count } { $count ->
    [one] square
   *[other] squares
} left. How many will it end with, after the best moves?
counting-guess = { $side } { $discs }, { $opponent } { $other }
counting-fewer = One disc fewer for { $side } (Left)
counting-more = One disc more for { $side } (Right)
counting-slider = Discs for { $side }
counting-answer = That is the score
counting-no-moves = In this drill you count without moving. Set the score with the arrows.
counting-wrong = It is not { $guess }
counting-truth = { $side } ends with { $discs }.

## A file of positions.

file-puzzles-title = Choose a file of positions
file-puzzles-none = { $name } has no position with a move to find.
file-puzzles-skipped = { $count ->
        [one] One position
       *[other] { $count } positions
    } could not be read: { $cause }.
progress-not-kept = Your progress in Learn is not being saved, and will be tried again. { $error }.
stars = { $count } { $count ->
    [one] star
   *[other] stars
}
streak-in-a-row = { $count } days in a row
streak-in-all = { $count } { $count ->
    [one] day
   *[other] days
} of practice
learn-continue = Continue
learn-course-done = You have finished the course
today-done = Today is done. Anything more is a bonus.
today-round = Still to do today: one round of puzzles.
today-both = Today's goal: a lesson and a round of puzzles.
learn-due = { $count } for today
learn-mistakes-note = From your own games
learn-lines-note = Learn lines by heart
exercise-another-round = Another round
exercise-explore = Explore
exercise-theme = The idea: { $theme }.
exercise-merit = { $square } is { $merit }.
finished-score = { $right } of { $all } right at the first try.
finished-day = Today is done!
finished-round = Round finished
counting-gain = { $mover } { $square }: { $before } + 1 new + { $flips } flipped = { $after }
counting-loss = { $mover } { $square }: { $before } − { $flips } flipped = { $after }
sheet-title = Reversi puzzles
sheet-name = Write each move as a letter and a number, such as c4. Name: ______________________
sheet-best = { $side }: find the best move.
sheet-win = { $side } to play and win.
sheet-draw = { $side } to play and draw.
sheet-answers = Answers
sheet-merit = It is { $merit }.
sheet-also = Also right: { $squares }.
sheet-line = Best play: { $line }.
sheet-theme = Theme: { $theme }.
sheet-none = No puzzle has that theme and rating.
sheet-fewer = Puzzles of that theme and rating: only { $count }.
sheet = Print puzzles
sheet-save = Save the sheet…
sheet-about = Six puzzles go on a page, and the answers on a last one. Open the saved file in a browser to print it.
sheet-from-file = From a file…
sheet-ours = Built-in puzzles
sheet-working = Finding the answers…
sheet-count = Puzzles
sheet-theme-label = Theme
sheet-any-theme = Any theme
sheet-level = Level
sheet-beginner = Beginner
sheet-club = Club
sheet-strong = Strong
exercise-safe-beside-corner = { $square } is next to a corner, but here the other side cannot take that corner.

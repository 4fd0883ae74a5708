# The Learn place. The lessons have a file of their own.

place-learn = Learn
place-learn-tip = Learn: lessons and puzzles (Ctrl+L)
learn-to-play = Learn to play
learn-to-play-tip = The rules in two minutes, on the board

programme-daily = The daily puzzle
programme-mistakes = My mistakes
programme-workout = Today's puzzles
programme-puzzles = Puzzles
programme-theme = Puzzles: { $theme }
programme-counting = Counting drill
programme-file = Puzzles from a file…

## The front page.

learn-today = Today
learn-minutes = About { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
learn-start = Start: { $programme }
learn-all-done = That is all for today. There is more tomorrow.
learn-reviewing = Looking through your games for mistakes to learn from: { $done } of { $total }.
learn-done = done
today-lesson = A lesson of { $minutes } minutes
today-lesson-for-habit = A lesson on what costs you discs
today-mistakes = { $count ->
    [one] One position from your own games
   *[other] { $count } positions from your own games
}
today-daily = The same one for everybody
today-puzzles = { $count } puzzles at your level
today-habit = { $count } on your weak spot: { $habit }
learn-lessons = Lessons
learn-lessons-done = { $done } of { $all } done
learn-lesson = Lesson { $number }
learn-lesson-begun = Lesson { $number }, begun
learn-practice = Practice
learn-rating = Puzzle rating { $rating }, { $count } solved at the first try
learn-rating-help = Your puzzle rating rises when you solve a puzzle at the first try, and harder ones follow. It is apart from your rating in games.
learn-puzzles-note = As many as you like, at your level
learn-mistakes-none = They will come from the games that you finish.
learn-mistakes-due = { $due } due today, of { $all }
learn-counting-note = Tell the final score without moving
learn-file-note = Any file of positions that you have
learn-themes = Puzzles on one theme:

## An exercise.

exercise-leave = Back to Learn (Esc)
exercise-place = { $number } of { $count }
exercise-your-rating = Puzzle rating { $rating }
exercise-rating-now = Your puzzle rating is now { $rating } ({ $change }).
exercise-you-play = You play { $side }
exercise-win = { $side } to move and win
exercise-draw = { $side } to move and draw
exercise-best-text = You play { $side }. Find the move that is clearly better than the rest.
exercise-win-text = You play { $side }. Play to the end, and finish with more discs. { $opponent } defends perfectly.
exercise-draw-text = You play { $side }, and cannot win. Play to the end, and finish with as many discs as { $opponent }.
exercise-mistake = You went wrong here in one of your games. The board is turned or mirrored. Find a better move.
exercise-revealed = The answer is { $square }, in the ring. Play it to go on.
exercise-beware = It is not { $square }, tempting as that is.
exercise-good = Good move
exercise-keep-going = Good. Your move again
exercise-wrong = Not that one
exercise-only-draws = After { $square } the game is only a draw. Watch how.
exercise-loses = After { $square } you lose by { $discs } discs. Watch how.
exercise-better-exists = There is a better move than { $square }.
exercise-right = Right!
exercise-right-at-last = That's it
exercise-found = You found { $square }.
exercise-shown = The move is { $square }.
exercise-ended = It ends { $counts }. The key move was { $square }.
exercise-you-played = In your game you played { $square }.
exercise-tempting = Now suppose that you had begun with the tempting { $square }.
exercise-next = Next
exercise-reveal = Answer
exercise-reveal-tip = Show the answer (T). A puzzle then counts as missed
exercise-replay = Replay
exercise-replay-tip = Watch it again (Space). Left and Right step through it
exercise-skip-tip = Go on without solving it (])
exercise-skip-all = Skip the rules
exercise-skip-all-tip = Straight on to a game
exercise-first-game = Play a game against { $opponent }
exercise-go-on = Next: { $programme }
exercise-home = Back to Learn
spoken-placed = { $side } played { $square }.

finished-rules = You are ready to play
finished-rules-text = Your first opponent is a computer that flips all it can. Take the corners, and keep away from the squares next to an empty corner.
finished-lesson = Lesson done
finished-lesson-text = You have done { $done } of the { $all } lessons.
finished-daily = That was today's puzzle
finished-daily-text = There is a new one every day.
finished-mistakes = Done for now
finished-mistakes-text = A position that you missed comes back tomorrow. One that you solved comes back in a few days, and later each time.
finished-no-mistakes = No mistakes yet
finished-file = That was the last position
finished-file-text = You have solved { $solved } of { $all } at the first try.
finished-workout = Today's puzzles are done
puzzle-rating = Your puzzle rating is { $rating }.

## The counting drill.

counting-question = { $count ->
        [one] One square is left.
       *[other] { $count } squares are left, and both sides play their best.
    } How many discs does { $side } end with? Work it out without moving, and set the score below.
counting-guess = { $side } { $discs }, { $opponent } { $other }
counting-fewer = One disc fewer for { $side } (Left)
counting-more = One disc more for { $side } (Right)
counting-slider = Discs for { $side }
counting-answer = That is the score
counting-no-moves = In this drill you count without moving. Set the score with the arrows.
counting-wrong = It is not { $guess }
counting-truth = After { $line }, { $side } has { $discs } and the other side { $other }.

## A file of positions.

file-puzzles-title = Choose a file of positions
file-puzzles-none = { $name } has no position with a move to find.
file-puzzles-skipped = { $count ->
        [one] One position
       *[other] { $count } positions
    } could not be read: { $cause }.
progress-not-kept = Your progress in Learn is not being saved, and will be tried again. { $error }.

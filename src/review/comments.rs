//! Verdicts as comments in a saved game, and how to tell them from what the player wrote.

use super::mark::Mark;
use super::verdicts::Verdicts;
use crate::board::Square;
use crate::game::{Drawing, Game, NodeId};
use crate::words::{Language, message};

impl Verdicts {
    /// A copy of the game with marks and reasons as comments. They replace those of an earlier review.
    pub fn annotate(&self, game: &Game) -> Game {
        let mut annotated = game.clone();
        for (node, judgement) in game.nodes().filter_map(|node| Some((node, self.of(game, node)?))) {
            annotated.set_comment(
                node,
                &game.comments().get(&node).map_or(String::new(), |comment| own_words(comment)),
            );
            annotated.add_comment(node, &judgement.comment().map(String::from).unwrap_or_default());
        }
        annotated
    }
}

/// What the player has written about a move, without verdicts and without their drawing.
pub(crate) fn remarks(game: &Game, node: NodeId) -> String {
    game.comments().get(&node).map(|comment| Drawing::split(&own_words(comment)).1).unwrap_or_default()
}

/// A comment without the verdicts that a review has written into it, in any language.
pub(super) fn own_words(comment: &str) -> String {
    let languages = Language::ALL.into_iter().filter(|_| comment.contains('?'));
    languages.fold(comment.to_owned(), |rest, language| without_verdicts(&rest, language))
}

/// Another program may have wrapped the lines.
fn without_verdicts(comment: &str, language: Language) -> String {
    let openings = Mark::ALL
        .map(|mark| message!("review-comment-start", symbol = mark.symbol(), mark).in_language(language));
    let ending = message!("review-comment-end").in_language(language);
    let (mut rest, mut kept) = (comment, String::new());
    // The search for the ending must not mind which white space it was given.
    let flat = comment.replace(['\n', '\r'], " ");
    loop {
        let searched = &flat[comment.len() - rest.len()..];
        let start = openings.iter().filter_map(|opening| searched.find(opening)).min();
        let Some((start, end)) =
            start.and_then(|start| Some((start, start + searched[start..].find(&ending)?)))
        else {
            return if rest.len() == comment.len() {
                comment.to_owned()
            } else {
                (kept + rest).trim().to_owned()
            };
        };
        kept.push_str(&rest[..start]);
        rest = rest[end + ending.len()..].trim_start();
        while let Some((_, after)) = rest.split_at_checked(2).filter(|(word, after)| {
            word.parse::<Square>().is_ok() && after.chars().next().is_none_or(char::is_whitespace)
        }) {
            rest = after.trim_start();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_verdicts_are_taken_out() {
        let verdict =
            "?? (blunder) Loses 12 discs. Best was d8 (+4). It passes up the a1 corner. Best\nline: d8 c8 a1";
        assert_eq!(own_words(verdict), "");
        assert_eq!(
            own_words(&format!("Too fast!\n{verdict}\nAnn saw it.\n{verdict}")),
            "Too fast!\nAnn saw it."
        );
        assert_eq!(own_words(" ? (mistake) I think é"), " ? (mistake) I think é");
    }

    #[test]
    fn a_verdict_is_known_in_whichever_language_it_was_written() {
        for (language, mark) in Language::ALL.into_iter().zip(Mark::ALL) {
            let text = message!("reason-win-to-loss", square = "d8");
            let verdict = message!("review-comment", symbol = mark.symbol(), mark, text, line = "d8 c8");
            assert_eq!(own_words(&format!("Why? {}", verdict.in_language(language))), "Why?");
        }
    }
}

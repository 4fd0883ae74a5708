//! The `TAG[value]` items of a game, and where they end.

/// Whether the tree at the start of the text is GGF. SGF numbers its games, and has no `BO`.
pub(in crate::format) fn matches(tree: &str) -> bool {
    let mut telling = Items::new(tree).take(40).filter(|(tag, _)| is(tag, "GM") || is(tag, "BO"));
    telling.next().is_some_and(|(tag, value)| is(tag, "BO") || value.trim().parse::<u32>().is_err())
}

fn is(tag: &str, name: &str) -> bool {
    tag.eq_ignore_ascii_case(name)
}

/// The length of the game at the start of the text.
pub(in crate::format) fn length(text: &str) -> usize {
    let mut items = Items::new(text);
    items.by_ref().for_each(drop);
    let after = match items.after_end() {
        Some(after) => after,
        None if items.rest.starts_with([';', '(']) => items.rest,
        // What is left of a broken game is skipped whole, or it would be searched again for each `(;` in it.
        None => items.rest.find("(;GM[").map_or("", |next| &items.rest[next..]),
    };
    text.len() - after.len()
}

/// The items of one game.
pub(super) struct Items<'a> {
    rest: &'a str,
}

impl<'a> Items<'a> {
    pub fn new(tree: &'a str) -> Items<'a> {
        Items { rest: tree.split_once(';').map_or("", |(_, items)| items) }
    }

    /// Once the items have run out: the text after the closing `;)`, if that is there.
    pub fn after_end(&self) -> Option<&'a str> {
        self.rest.strip_prefix(';')?.trim_start().strip_prefix(')')
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = (&'a str, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        self.rest = self.rest.trim_start();
        let tag_end = self
            .rest
            .find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '\n')
            .filter(|&end| end > 0)?;
        let body = self.rest[tag_end..].trim_start().strip_prefix('[')?;
        // There is no escape, but names do hold brackets: a value ends at a `]` that an item or the end follows.
        let ends_value = |after: &str| {
            let after = after.trim_start();
            after.is_empty()
                || after.starts_with([';', '(', ')'])
                || after
                    .trim_start_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '\n')
                    .starts_with('[')
        };
        let signs = body.bytes().enumerate();
        let mut inside = signs.take_while(|&(at, sign)| sign != b'(' || !body[at..].starts_with("(;GM["));
        let (end, _) = inside.find(|&(at, sign)| sign == b']' && ends_value(&body[at + 1..]))?;
        let tag = self.rest[..tag_end].trim_end();
        self.rest = &body[end + 1..];
        Some((tag, &body[..end]))
    }
}

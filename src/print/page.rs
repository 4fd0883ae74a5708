//! What all pages share.

use crate::picture::escaped;
use crate::words::Language;

/// `body` is HTML. The policy lets no script run and nothing load, whatever a name or a comment holds.
pub(super) fn page(title: &str, body: &str) -> String {
    let (language, title, style) =
        (Language::current().tag(), escaped(title), include_str!("../../assets/print.css"));
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n{body}</body>\n</html>\n"
    )
}

/// An element that holds only text. `tag` may have attributes.
pub(super) fn text(tag: &str, text: impl ToString) -> String {
    element(tag, &escaped(&text.to_string()))
}

/// An element around other elements. `tag` may have attributes.
pub(super) fn element(tag: &str, html: &str) -> String {
    let name = tag.split_once(' ').map_or(tag, |(name, _)| name);
    format!("<{tag}>{html}</{name}>\n")
}

//! Compares the messages that the source uses with those that the files define.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use proc_macro2::{TokenStream, TokenTree};

use super::catalogue::Catalogue;
use super::*;
use crate::board::Square;

type Names = BTreeSet<String>;

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

fn project_files(folder: &str) -> Vec<PathBuf> {
    files_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

/// Each use of the macro: the message's name, and the names of its values.
fn find_uses(tokens: TokenStream, uses: &mut Vec<(String, Names)>) {
    let is_sign = |token: &TokenTree, sign| matches!(token, TokenTree::Punct(it) if it.as_char() == sign);
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside: Vec<_> = group.stream().into_iter().collect();
        if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
            && let [TokenTree::Literal(id), values @ ..] = &inside[..]
            && name == "message"
            && is_sign(bang, '!')
        {
            let names = values.split(|token| is_sign(token, ',')).filter_map(<[_]>::first);
            uses.push((id.to_string().replace('"', ""), names.map(ToString::to_string).collect()));
        }
        find_uses(group.stream(), uses);
    }
}

/// The variables that a message reads, and the other messages that it includes.
#[derive(Clone, Default)]
struct Needs {
    variables: Names,
    messages: Names,
    /// The variables that it writes out, and does not only choose by.
    shown: Names,
    /// The words that it chooses between, other than the forms of a plural.
    cases: Names,
    squares: Names,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    let words = value.split(|letter: char| !letter.is_ascii_alphanumeric());
                    self.squares.extend(words.filter(|it| it.parse::<Square>().is_ok()).map(str::to_owned));
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    if let InlineExpression::VariableReference { id } = inline {
                        self.shown.insert(id.name.to_owned());
                    }
                    self.add(inline);
                }
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.add(selector);
                    for variant in variants {
                        self.add_pattern(&variant.value);
                        if let VariantKey::Identifier { name } = variant.key
                            && !["one", "other"].contains(&name)
                        {
                            self.cases.insert(name.to_owned());
                        }
                    }
                }
            }
        }
    }

    fn add(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.to_owned()]),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("this test does not know how to check {other:?}"),
        }
    }
}

fn definitions(fluent: &str) -> BTreeMap<String, Needs> {
    let messages = fluent_syntax::parser::parse(fluent).unwrap().body.into_iter().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let mut needs = Needs::default();
        needs.add_pattern(&message.value.unwrap());
        Some((message.id.name.to_owned(), needs))
    });
    messages.collect()
}

fn faults(source: &str, fluent: &str) -> Vec<String> {
    let (defined, mut uses) = (definitions(fluent), Vec::new());
    find_uses(source.parse().unwrap(), &mut uses);
    let (mut faults, mut unused) = (Vec::new(), defined.keys().collect::<BTreeSet<_>>());
    for (id, given) in &uses {
        let (mut pending, mut read) = (vec![id], Names::new());
        while let Some(id) = pending.pop() {
            unused.remove(id);
            match defined.get(id) {
                Some(needs) => {
                    read.extend(needs.variables.clone());
                    pending.extend(&needs.messages);
                }
                None => faults.push(format!("{id} is missing")),
            }
        }
        if defined.contains_key(id) && read != *given {
            faults.push(format!("{id} reads {read:?}, but is given {given:?}"));
        }
    }
    faults.extend(unused.into_iter().map(|id| format!("{id} is unused")));
    faults
}

fn joined(files: impl IntoIterator<Item = PathBuf>) -> String {
    files.into_iter().map(|file| fs::read_to_string(file).unwrap() + "\n").collect()
}

#[test]
fn no_message_is_missing_unused_or_given_other_values_than_it_reads() {
    let is_product = |file: &PathBuf| {
        file.extension().is_some_and(|extension| extension == "rs")
            && !file.ends_with("tests.rs")
            && !file.parent().unwrap().ends_with("tests")
    };
    let source = joined(project_files("src").into_iter().filter(is_product));
    // The lessons name their own messages, and their own test compares those.
    let fluent =
        joined(project_files("assets/words/en").into_iter().filter(|file| !file.ends_with("lessons.ftl")));
    assert_eq!(faults(&source, &fluent), [""; 0]);
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    let source = r#"fn f() { g(message!("a", x, y = message!("gone"))); message!("b", z = h(1, 2)) }"#;
    let fluent = "a = { $x } { part }\npart = { $y }\nb = { $w }\nspare = Spare\n";
    assert_eq!(
        faults(source, fluent),
        ["gone is missing", r#"b reads {"w"}, but is given {"z"}"#, "spare is unused"]
    );
}

/// What a message needs together with those that it includes. `None` if one is missing.
fn in_all(id: &str, defined: &BTreeMap<String, Needs>) -> Option<Needs> {
    let mut all = defined.get(id)?.clone();
    for part in &defined[id].messages {
        let Needs { variables, messages, shown, cases, squares } = in_all(part, defined)?;
        all.variables.extend(variables);
        all.messages.extend(messages);
        all.shown.extend(shown);
        all.cases.extend(cases);
        all.squares.extend(squares);
    }
    Some(all)
}

/// A translation may have messages of its own, for its other messages to include.
fn faults_of_translation(english: &str, translation: &str) -> Vec<String> {
    let (english, translation) = (definitions(english), definitions(translation));
    let (mut faults, mut unused) = (Vec::new(), translation.keys().cloned().collect::<Names>());
    for id in english.keys() {
        let (Some(original), Some(translated)) = (in_all(id, &english), in_all(id, &translation)) else {
            faults.push(format!("{id} is missing, or includes one that is"));
            continue;
        };
        unused.retain(|it| it != id && !translated.messages.contains(it));
        let differences = [
            ("is not given", &translated.variables - &original.variables),
            ("leaves out", &original.shown - &translated.variables),
            ("has no case for", &original.cases - &translated.cases),
            ("differs in the square", &original.squares ^ &translated.squares),
        ];
        faults.extend(
            differences.iter().flat_map(|(how, all)| all.iter().map(move |it| format!("{id} {how} {it}"))),
        );
    }
    faults.extend(unused.into_iter().map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn each_translation_has_every_message_with_its_values_cases_and_squares() {
    let fluent = |language: Language| joined(project_files(&format!("assets/words/{}", language.tag())));
    let english = fluent(Language::English);
    for language in Language::ALL {
        assert_eq!(faults_of_translation(&english, &fluent(language)), [""; 0], "{language:?}");
        for id in definitions(&english).keys().filter(|id| id.contains('-')) {
            assert_ne!(
                Catalogue::of(language).format(id, &FluentArgs::new()),
                *id,
                "its file is not embedded"
            );
        }
    }
}

#[test]
fn the_check_of_a_translation_finds_each_kind_of_fault() {
    let english = "a = { $x } plays d5\nb = { $kind ->\n [wall] A\n *[other] B\n}\nc = C\n";
    let translation = "a = { part } joue d6\npart = { $y }\nb = B\nspare = Spare\n";
    let expected = [
        "a is not given y",
        "a leaves out x",
        "a differs in the square d5",
        "a differs in the square d6",
        "b has no case for wall",
        "c is missing, or includes one that is",
        "spare is unused",
    ];
    assert_eq!(faults_of_translation(english, translation), expected);
}

#[test]
fn a_locale_names_its_language() {
    let read = |locale: &str| Language::try_from(locale.to_owned()).ok();
    assert_eq!(["fr_CA.UTF-8", "FR", " fr-BE"].map(read), [Some(Language::French); 3]);
    assert_eq!(["ja-JP", "en_GB@euro"].map(read), [Some(Language::Japanese), Some(Language::English)]);
    assert_eq!(["C", "", "fry"].map(read), [None; 3]);
}

#[test]
fn values_stay_text() {
    let odd = message!("sentences", first = "{ $second }", second = crate::board::Color::White);
    assert_eq!(odd.to_string(), "{ $second } White");
}

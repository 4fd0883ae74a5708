//! Compares the messages that the source uses with those that the files define.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::catalogue::ENGLISH;
use super::*;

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
#[derive(Default)]
struct Needs {
    variables: Names,
    messages: Names,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.add(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.add(selector);
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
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
    for id in definitions(&fluent).keys().filter(|id| id.contains('-')) {
        assert_ne!(ENGLISH.format(id, &FluentArgs::new()), *id, "its file is not embedded");
    }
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

#[test]
fn values_stay_text() {
    let odd = message!("sentences", first = "{ $second }", second = crate::board::Color::White);
    assert_eq!(odd.to_string(), "{ $second } White");
}

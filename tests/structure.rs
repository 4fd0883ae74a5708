//! The rules of docs/architecture.md about which code may use which, checked on the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// A module or an item, from the crate's root down.
type ItemPath = Vec<String>;

/// What one file names. Its tests are left out.
#[derive(Default)]
struct File {
    uses: Vec<ItemPath>,
    exports: Vec<ItemPath>,
}

/// Collects every path in the tokens, with the groups of `use` multiplied out.
fn collect_paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<ItemPath>) {
    let (mut path, mut goes_on) = (prefix.to_vec(), true);
    for token in tokens {
        match token {
            TokenTree::Punct(sign) if sign.as_char() == ':' => {
                goes_on |= sign.spacing() == proc_macro2::Spacing::Joint
            }
            TokenTree::Ident(name) if goes_on => {
                path.push(name.to_string());
                goes_on = false;
            }
            TokenTree::Group(group) if goes_on && !path.is_empty() => {
                collect_paths(group.stream(), &std::mem::replace(&mut path, prefix.to_vec()), found)
            }
            other => {
                found.push(std::mem::replace(&mut path, prefix.to_vec()));
                goes_on = !matches!(other, TokenTree::Ident(_));
                match other {
                    TokenTree::Ident(name) => path.push(name.to_string()),
                    TokenTree::Group(group) => collect_paths(group.stream(), &[], found),
                    TokenTree::Punct(_) | TokenTree::Literal(_) => {}
                }
            }
        }
    }
    found.push(path);
}

fn read_source() -> BTreeMap<ItemPath, File> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut texts = BTreeMap::new();
    for entry in
        walkdir::WalkDir::new(&root).into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        let path = entry.path().strip_prefix(&root).unwrap().with_extension("");
        let module: ItemPath =
            path.iter().map(|part| part.display().to_string()).filter(|part| part != "mod").collect();
        let is_left_out =
            module.iter().any(|part| ["tests", "lib", "main", "build"].contains(&part.as_str()));
        if !is_left_out && entry.path().extension().is_some_and(|extension| extension == "rs") {
            texts.insert(module, std::fs::read_to_string(entry.path()).unwrap());
        }
    }
    let paths_in = |module: &ItemPath, text: &str| {
        let mut found = Vec::new();
        collect_paths(text.parse().unwrap(), &[], &mut found);
        let absolute = |path: ItemPath| {
            let ups = path.iter().take_while(|part| *part == "super").count();
            match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                _ if ups > 0 || texts.contains_key(&[module, &path[..1]].concat()) => {
                    [&module[..module.len() - ups], &path[ups..]].concat()
                }
                _ => path,
            }
        };
        found.into_iter().filter(|path| path.len() > 1).map(absolute).collect::<Vec<_>>()
    };
    let file = |(module, text): (&ItemPath, &String)| {
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().replace("(in crate::", "(");
        let (mut exports, mut uses, mut is_export) = (String::new(), String::new(), false);
        for line in code.split_inclusive('\n') {
            is_export |= line.starts_with("pub") && line.contains(" use ");
            if is_export {
                exports += line
            } else {
                uses += line
            }
            is_export &= !line.ends_with(";\n");
        }
        (module.clone(), File { uses: paths_in(module, &uses), exports: paths_in(module, &exports) })
    };
    texts.iter().map(file).collect()
}

/// The file that defines an item, whichever files export it.
fn owner<'a>(path: &'a [String], files: &'a BTreeMap<ItemPath, File>) -> Option<&'a [String]> {
    let (module, file) = (1..=path.len()).rev().find_map(|length| files.get_key_value(&path[..length]))?;
    let Some(name) = path.get(module.len()) else { return Some(module) };
    let export = file.exports.iter().find(|export| export.last() == Some(name));
    export.map_or(Some(module), |export| owner(export, files))
}

/// Each file, with the files that it uses.
fn dependencies() -> BTreeMap<String, BTreeSet<String>> {
    let (files, mut all) = (read_source(), BTreeMap::<_, BTreeSet<_>>::new());
    // The kernels' trait and the types that it works on are written in terms of each other.
    let name = |module: &[String]| {
        if module.starts_with(&["board".into(), "kernel".into()]) {
            "board/kernel".into()
        } else {
            module.join("/")
        }
    };
    for (module, file) in &files {
        let used = file.uses.iter().filter_map(|path| owner(path, &files)).map(name);
        all.entry(name(module)).or_default().extend(used.filter(|used| *used != name(module)));
    }
    assert!(all["features/play/commands"].contains("app/context"), "imports are not being found");
    all
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = dependencies();
    // A file that uses nothing that is left, or that nothing uses, is in no circle.
    while let Some(name) = left.keys().find(|&name| {
        !left[name].iter().any(|used| left.contains_key(used))
            || !left.values().any(|used| used.contains(name))
    }) {
        left.remove(&name.clone());
    }
    assert!(left.is_empty(), "{:#?}", left.keys());
}

#[test]
fn each_layer_uses_only_those_below_it_and_no_feature_uses_another() {
    let layers = [
        "app",
        "ui",
        "features/links",
        "features/common",
        "features",
        "platform/runtime",
        "platform/desktop",
        "platform/web",
        "tools",
        "cli",
    ];
    let level = |name: &str| layers.iter().position(|layer| Path::new(name).starts_with(layer));
    let feature =
        |name: &str| name.split('/').nth(1).filter(|_| level(name) == level("features")).map(str::to_owned);
    let mut faults = Vec::new();
    for (user, all_used) in dependencies() {
        for used in all_used {
            let is_another_feature =
                feature(&user).zip(feature(&used)).is_some_and(|(one, other)| one != other);
            faults.extend(
                (level(&used) > level(&user) || is_another_feature).then(|| format!("{user} uses {used}")),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The standard library has these in a browser too, where they fail only when they are called.
#[test]
fn only_the_platform_and_the_command_line_reach_the_machine() {
    let reaching = [
        "std::fs",
        "std::thread",
        "std::process",
        "std::env",
        "std::net",
        "std::time::Instant",
        "std::time::SystemTime",
        "Timestamp::now",
        "TimeZone::system",
    ];
    let mut faults = Vec::new();
    for (module, file) in
        read_source().iter().filter(|(module, _)| !["platform", "cli", "tools"].contains(&module[0].as_str()))
    {
        let paths = file.uses.iter().map(|path| path.join("::"));
        faults.extend(
            paths
                .filter(|path| reaching.iter().any(|it| path.contains(it)))
                .map(|path| format!("{module:?} uses {path}")),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// These methods of a path ask the operating system, so in a browser they would find no file.
#[test]
fn the_code_that_both_platforms_share_reaches_files_only_through_the_disk() {
    let platform = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/platform");
    let files = ["store", "runtime", "game_files.rs"]
        .into_iter()
        .flat_map(|part| walkdir::WalkDir::new(platform.join(part)));
    for path in files.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()) {
        let (text, is_test) = (
            std::fs::read_to_string(&path).unwrap(),
            path.strip_prefix(&platform).unwrap().to_string_lossy().contains("tests"),
        );
        for call in
            [".exists()", "path.is_file()", "path.is_dir()", "path.metadata()", "std::fs;", "fs::{self"]
        {
            assert!(is_test || !text.contains(call), "{} has {call}", path.display());
        }
    }
}

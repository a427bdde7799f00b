//! Holds the host's imports to the order of its layers, which `docs/architecture.md` explains.
//!
//! The source is read as tokens, so a path counts wherever it stands, and a comment never does.

use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use test_case::test_case;

use crate::support::{files_in, root};

/// Each layer may use only those before it.
const LAYERS: [&str; 8] = [
    "support", "model", "evidence", "sandbox", "engine", "render", "remote", "commands",
];

/// Crates that only one layer may name, and that layer.
const CONFINED_CRATES: [(&str, &str); 7] = [
    ("wasmtime", "sandbox"),
    ("wasmtime_wasi", "sandbox"),
    ("reqwest", "remote"),
    ("docker_credential", "remote"),
    ("clap", "commands"),
    ("clap_complete", "commands"),
    ("indicatif", "commands"),
];

/// The layers that decide a verdict, and so must behave the same on every machine.
const CORE: [&str; 2] = ["sandbox", "engine"];
/// The names by which code would reach the network or start a program.
const NOT_IN_THE_CORE: [&str; 5] = ["net", "process", "Command", "Gather", "Git"];

/// Collects the rules that one source file breaks.
struct Inspection<'a> {
    layer: &'a str,
    faults: Vec<String>,
}

impl Inspection<'_> {
    /// `depth` is how many modules lie between these tokens and the layer's own `mod.rs`.
    fn inspect(&mut self, tokens: TokenStream, depth: usize) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (position, token) in tokens.iter().enumerate() {
            let (before, from_here) = tokens.split_at(position);
            match token {
                TokenTree::Ident(name) => self.inspect_name(&name.to_string(), from_here, depth),
                TokenTree::Group(group) => {
                    let is_module =
                        matches!(before, [.., TokenTree::Ident(word), _] if word == "mod");
                    self.inspect(group.stream(), depth + usize::from(is_module));
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
    }

    fn inspect_name(&mut self, name: &str, from_here: &[TokenTree], depth: usize) {
        if name == "crate" {
            for target in next_segments(from_here) {
                if !self.may_use(&target) {
                    self.faults.push(format!("uses crate::{target}"));
                }
            }
        }
        if leading_supers(from_here) > depth {
            self.faults.push("leaves its layer by super".into());
        }
        for (confined, home) in CONFINED_CRATES {
            if name == confined && self.layer != home {
                self.faults.push(format!("uses {name}"));
            }
        }
        if CORE.contains(&self.layer) && NOT_IN_THE_CORE.contains(&name) {
            self.faults.push(format!("uses {name}"));
        }
    }

    /// What is no layer, such as a name that `lib.rs` exports, could come from any, and is refused.
    fn may_use(&self, target: &str) -> bool {
        let own_position = LAYERS.iter().position(|layer| *layer == self.layer);
        LAYERS[..=own_position.unwrap()].contains(&target)
    }
}

/// What follows the first segment of a path: `b` for `a::b::c`, and `b` and `d` for `a::{b::c, d}`.
fn next_segments(path: &[TokenTree]) -> Vec<String> {
    match path {
        [
            _,
            TokenTree::Punct(_),
            TokenTree::Punct(_),
            TokenTree::Group(list),
            ..,
        ] => {
            let tokens: Vec<TokenTree> = list.stream().into_iter().collect();
            let items = tokens.split(|token| token.to_string() == ",");
            items
                .filter_map(|item| Some(item.first()?.to_string()))
                .collect()
        }
        [_, TokenTree::Punct(_), TokenTree::Punct(_), next, ..] => vec![next.to_string()],
        _ => Vec::new(),
    }
}

/// How many times a path starts with `super::`.
fn leading_supers(path: &[TokenTree]) -> usize {
    match path {
        [
            TokenTree::Ident(name),
            TokenTree::Punct(_),
            TokenTree::Punct(_),
            rest @ ..,
        ] if name == "super" => 1 + leading_supers(rest),
        _ => 0,
    }
}

/// Takes a path within `host-shim/`, such as `engine/policy/mod.rs`.
fn faults_in(path: &str, source: &str) -> Vec<String> {
    let modules: Vec<&str> = path.trim_end_matches("/mod.rs").split('/').collect();
    let mut inspection = Inspection {
        layer: modules[0],
        faults: Vec::new(),
    };
    inspection.inspect(source.parse().unwrap(), modules.len() - 1);
    inspection.faults
}

/// Adds the faults of every Rust file below a folder.
fn inspect_folder(folder: &Path, faults: &mut Vec<String>) {
    for file in files_in(folder) {
        if file.is_dir() {
            inspect_folder(&file, faults);
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            let path = file.strip_prefix(root().join("host-shim")).unwrap();
            let source = std::fs::read_to_string(&file).unwrap();
            for fault in faults_in(path.to_str().unwrap(), &source) {
                faults.push(format!("host-shim/{} {fault}", path.display()));
            }
        }
    }
}

#[test]
fn imports_point_one_way() {
    let mut faults = Vec::new();
    for layer in LAYERS {
        inspect_folder(&root().join("host-shim").join(layer), &mut faults);
    }
    assert!(
        faults.is_empty(),
        "see docs/architecture.md:\n{}",
        faults.join("\n")
    );
}

#[test]
fn all_code_is_in_a_layer() {
    let entry_points = ["build.rs", "fuzzing.rs", "lib.rs", "main.rs"];
    for path in files_in(root().join("host-shim")) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let is_code = path.is_dir() || name.ends_with(".rs");
        let is_known = LAYERS.contains(&name) || entry_points.contains(&name);
        assert!(is_known || !is_code, "host-shim/{name} is in no layer");
    }
}

#[test_case("model/a.rs", "use crate::engine::Gate;", "uses crate::engine"; "a later layer")]
#[test_case("model/a.rs", "use crate::{support, render};", "uses crate::render"; "a list")]
#[test_case("remote/a.rs", "fn f() { crate::commands::g() }", "uses crate::commands"; "in a body")]
#[test_case("model/a.rs", "use crate::Request;", "uses crate::Request"; "by a public name")]
#[test_case("model/a.rs", "use crate::*;", "uses crate::*"; "by a glob")]
#[test_case("model/mod.rs", "use super::engine;", "leaves its layer by super"; "by super")]
#[test_case("model/a.rs", "use super::super::engine;", "leaves its layer by super"; "twice")]
#[test_case("render/a.rs", "#[derive(clap::ValueEnum)] enum A {}", "uses clap"; "clap in a derive")]
#[test_case("evidence/a.rs", "use wasmtime::Store;", "uses wasmtime"; "wasmtime")]
#[test_case("engine/a.rs", "use crate::support::{files, process};", "uses process"; "a process")]
#[test_case("sandbox/a.rs", "use std::net::TcpStream;", "uses net"; "the network")]
fn a_wrong_import_is_found(path: &str, source: &str, fault: &str) {
    assert_eq!(faults_in(path, source), [fault]);
}

#[test_case("engine/a.rs", "use crate::{engine::Case, model::Report};"; "own and earlier")]
#[test_case("engine/a/b.rs", "use super::super::Case;"; "super within the layer")]
#[test_case("model/mod.rs", "mod tests { use super::*; }"; "super in an inline module")]
#[test_case("model/a.rs", "/// crate::engine and clap\npub(crate) struct A;"; "a comment")]
fn a_right_import_is_accepted(path: &str, source: &str) {
    assert_eq!(faults_in(path, source), [""; 0]);
}

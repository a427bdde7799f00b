//! Compiles and runs jq programs with jaq.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use jaq_core::data::JustLut;
use jaq_core::load::parse::Def;
use jaq_core::load::{self, Arena, File, Loader};
use jaq_core::{Compiler, Ctx, Exn, Filter, Vars, compile};
use jaq_json::Val;
use serde_json::{Map, Value};

use crate::facts::{self, Facts};

/// The same evidence must always give the same report. So a rule gets no filter that reads the
/// clock, the environment or another input, nor one that prints or stops the program.
const WITHHELD_FILTERS: [&str; 12] = [
    "env",
    "now",
    "localtime",
    "strflocaltime",
    "halt",
    "halt_error",
    "debug",
    "debug_empty",
    "stderr",
    "stderr_empty",
    "input",
    "inputs",
];
/// Common in jq rules, and missing from jaq.
const ADDED_FILTERS: &str = "def IN(s): any(s == .; .); def IN(source; s): any(source == s; .);";
/// jaq's run-time errors quote the value at fault, which may be a whole resource.
const MOST_ERROR_CHARACTERS: usize = 200;
/// How much of the code an error quotes.
const MOST_QUOTED_CHARACTERS: usize = 20;

/// The filters that are themselves written in jq, parsed once for all the rules.
static DEFINITIONS: LazyLock<Vec<Def>> = LazyLock::new(|| {
    let added = load::parse(ADDED_FILTERS, |parser| parser.defs()).unwrap_or_default();
    jaq_core::defs()
        .chain(jaq_std::defs())
        .chain(jaq_json::defs())
        .chain(added)
        .filter(|definition| !WITHHELD_FILTERS.contains(&definition.name))
        .collect()
});

/// A compiled filter, with the values of the variables that it uses.
pub struct Program {
    filter: Filter<JustLut<Val>>,
    variables: Vec<Val>,
    /// The facts that it uses, which follow `variables`.
    facts: Vec<&'static str>,
}

impl Program {
    /// An error names the line and column in `code`.
    pub fn compile(code: &str, variables: &Map<String, Value>) -> Result<Self, String> {
        let mut names = Vec::new();
        let mut values = Vec::new();
        for (name, value) in variables {
            let name = format!("${name}");
            if code.contains(&name) {
                names.push(name);
                values.push(to_jaq(value));
            }
        }
        // A policy's own variable comes before a fact of the same name.
        let mut facts = facts::VARIABLES.map(|(name, _)| name).to_vec();
        facts.retain(|fact| code.contains(fact) && !names.iter().any(|name| name == fact));
        names.extend(facts.iter().map(|fact| fact.to_string()));
        Ok(Self {
            filter: compile_filter(code, &names)?,
            variables: values,
            facts,
        })
    }

    /// The first output, as text.
    pub fn text(&self, input: &Val, facts: &Facts) -> Result<String, String> {
        let first = self.outputs(input, facts).next().unwrap_or(Ok(Val::Null))?;
        match first {
            Val::TStr(bytes) => Ok(String::from_utf8_lossy(&bytes).into()),
            other => Ok(other.to_string()),
        }
    }

    pub fn outputs(&self, input: &Val, facts: &Facts) -> impl Iterator<Item = Result<Val, String>> {
        let facts = self.facts.iter().map(|name| facts.get(name));
        let variables = Vars::new(self.variables.iter().chain(facts).cloned());
        let context = Ctx::<JustLut<Val>>::new(&self.filter.lut, variables);
        let outputs = self.filter.id.run((context, input.clone()));
        outputs.map(|output| output.map_err(describe_exception))
    }
}

/// Compiling all the definitions costs far more than compiling a rule. So this starts with those
/// that the code names, and adds any that the compiler then finds to be missing.
fn compile_filter(code: &str, variables: &[String]) -> Result<Filter<JustLut<Val>>, String> {
    let mut wanted: BTreeSet<String> = words(code).map(String::from).collect();
    loop {
        let all = DEFINITIONS.iter();
        let definitions = all.filter(|definition| wanted.contains(definition.name));
        let natives = jaq_core::funs()
            .chain(jaq_std::funs())
            .chain(jaq_json::funs())
            .filter(|(name, ..)| !WITHHELD_FILTERS.contains(name));

        let arena = Arena::default();
        let modules = Loader::new(definitions.cloned())
            .load(&arena, File { code, path: () })
            .map_err(|errors| describe_syntax_error(code, &errors))?;
        let compiled = Compiler::default()
            .with_funs(natives)
            .with_global_vars(variables.iter().map(String::as_str))
            .compile(modules);
        let errors = match compiled {
            Ok(filter) => return Ok(filter),
            Err(errors) => errors,
        };
        let known = wanted.len();
        for (name, _) in errors.iter().flat_map(|(_, undefined)| undefined) {
            wanted.insert((*name).into());
        }
        if wanted.len() == known {
            return Err(describe_undefined_name(code, &errors));
        }
    }
}

pub fn words(source: &str) -> impl Iterator<Item = &str> {
    source
        .split(|character: char| !character.is_alphanumeric() && character != '_')
        .filter(|word| !word.is_empty())
}

pub fn to_jaq(value: &Value) -> Val {
    match value {
        Value::Null => Val::Null,
        Value::Bool(truth) => Val::Bool(*truth),
        // jaq has several kinds of number, and its own parser knows which one to choose.
        Value::Number(number) => {
            jaq_json::read::parse_single(number.to_string().as_bytes()).unwrap_or_default()
        }
        Value::String(text) => text.clone().into(),
        Value::Array(items) => items.iter().map(to_jaq).collect(),
        Value::Object(members) => {
            let members = members
                .iter()
                .map(|(key, member)| (key.clone().into(), to_jaq(member)));
            Val::obj(members.collect())
        }
    }
}

fn describe_exception(exception: Exn<Val>) -> String {
    let Ok(error) = exception.get_err() else {
        return "it halted".into();
    };
    let message = error.to_string();
    message.chars().take(MOST_ERROR_CHARACTERS).collect()
}

/// Describes the first error only, since the others mostly follow from it.
fn describe_syntax_error(code: &str, errors: &load::Errors<&str, ()>) -> String {
    for (_, error) in errors {
        let first = match error {
            load::Error::Lex(errors) => errors.first().map(|(what, at)| (what.as_str(), at)),
            load::Error::Parse(errors) => errors.first().map(|(what, at)| (what.as_str(), at)),
            load::Error::Io(_) => None,
        };
        if let Some((expected, found)) = first {
            return format!("expected {expected} {}", describe_place(code, found));
        }
    }
    // What is left is a failure to read a file, and only an import asks for one.
    "a rule cannot import modules".into()
}

fn describe_undefined_name(code: &str, errors: &compile::Errors<&str, ()>) -> String {
    let mut undefined = errors.iter().flat_map(|(_, names)| names);
    let Some((name, kind)) = undefined.next() else {
        return String::new();
    };
    let place = describe_place(code, name);
    format!("there is no {} `{name}` {place}", kind.as_str())
}

/// Where `part` is in `code`, as `at line 1, column 2 of the rule, before …`.
fn describe_place(code: &str, part: &str) -> String {
    let (before, after) = code.split_at(offset_in(code, part));
    let line = before.matches('\n').count() + 1;
    let start_of_line = before.rsplit('\n').next().unwrap_or_default();
    let column = start_of_line.chars().count() + 1;
    let place = format!("at line {line}, column {column} of the rule");
    if after.is_empty() {
        return format!("{place}, at its end");
    }
    let quoted: String = after.chars().take(MOST_QUOTED_CHARACTERS).collect();
    format!("{place}, before `{quoted}`")
}

/// jaq gives the place of an error as a slice of the code, so its address tells the offset. A
/// slice from anywhere else stands for the end of the code.
fn offset_in(code: &str, part: &str) -> usize {
    match part.as_ptr().addr().checked_sub(code.as_ptr().addr()) {
        Some(offset) => offset.min(code.len()),
        None => code.len(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A definition that is left out would otherwise give way to the native filter unnoticed.
    #[test]
    fn no_definition_overrides_a_native_filter() {
        let natives = jaq_core::funs::<JustLut<Val>>()
            .chain(jaq_std::funs())
            .chain(jaq_json::funs());
        for (name, arguments, _) in natives {
            let mut namesakes = DEFINITIONS
                .iter()
                .filter(|definition| definition.name == name);
            assert!(
                namesakes.all(|definition| definition.args.len() != arguments.len()),
                "{name}"
            );
        }
    }

    #[test]
    fn every_definition_compiles_with_those_that_it_needs() {
        for definition in DEFINITIONS.iter() {
            let arguments = vec!["."; definition.args.len()].join("; ");
            let code = format!("{}({arguments})", definition.name).replace("()", "");
            assert_eq!(compile_filter(&code, &[]).err(), None, "{code}");
        }
    }
}

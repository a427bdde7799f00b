//! `mergeproof explain`: shows a check's manual page, a ready or effective policy, or what is known of a type.

use anyhow::{Context, Result, bail};
use pulldown_cmark::{Event, LinkType, Parser, Tag};
use serde_json::json;

use super::arguments::PolicyArgs;
use super::intent::text_from;
use super::output::print;
use super::{Request, effective_policy};
use crate::engine::policy::ready;
use crate::engine::{ComponentName, LoadedCheck};
use crate::model::{Input, Kind, Need};
use crate::remote::registry::Reference;
use crate::remote::resolve::Resolver;
use crate::sandbox::{BuiltIn, Component, View, Wasm};
use crate::support::escape;

const NOT_VERIFIED: &str =
    "not verified; `mergeproof lock` does that for a policy with `signed-by`";
const POLICY_ENDINGS: [&str; 3] = [".yaml", ".yml", ".json"];

#[derive(clap::Args)]
pub struct Explain {
    /// A built-in check, a ready policy, a policy file, ./check.wasm, oci://HOST/NAME:TAG, a
    /// resource type such as aws_db_instance, or a Kubernetes kind such as apps/Deployment
    #[arg(value_name = "CHECK", required_unless_present = "policy", conflicts_with_all = ["policy", "uses"])]
    name: Option<String>,
    #[command(flatten)]
    policy: PolicyArgs,
}

impl Explain {
    pub fn run(&self) -> Result<u8> {
        let request = self.policy.request();
        let Some(name) = &self.name else {
            return explain_policy(&request);
        };
        if let Some(policy) = ready::find(name) {
            return print(policy.text);
        }
        if POLICY_ENDINGS.iter().any(|ending| name.ends_with(ending)) {
            return explain_policy(&request.policy(name));
        }
        let resolver = request.resolver();
        let (wasm, registry_facts) = match ComponentName::new(name) {
            ComponentName::Registry(reference) => inspect(&reference.parse()?, &resolver)?,
            local => match resolver.resolve(&local) {
                Ok(wasm) => (wasm, Vec::new()),
                Err(error) => return explain_type(name, error),
            },
        };
        let component = Component::load(&wasm, request.compile_cache().as_ref())
            .with_context(|| name.clone())?;
        let description = component.describe(None, 1).into_answer()?;

        let facts = [
            ("name", description.name),
            ("version", description.version),
            ("sha256", wasm.sha256),
            ("evidence", list_inputs(&description.inputs)),
            ("imports", list_interfaces(&component)),
        ];
        let mut text = String::new();
        for (label, value) in facts.into_iter().chain(registry_facts) {
            text += &format!("{label:9} {}\n", escape::line(&value));
        }
        text.push('\n');
        text += &escape::lines(&without_relative_links(&description.documentation));
        print(&text)
    }
}

/// A check in a registry, which need not be pinned, and what the registry says about it.
fn inspect(
    reference: &Reference,
    resolver: &Resolver,
) -> Result<(Wasm, Vec<(&'static str, String)>)> {
    let published = resolver.look_up(reference)?;
    let wasm = resolver.pull(reference, Some(&published.component_sha256))?;
    let signed = match resolver.signatures(&published).map(|all| all.len()) {
        Ok(0) => "no".into(),
        Ok(1) => format!("1 signature, {NOT_VERIFIED}"),
        Ok(count) => format!("{count} signatures, {NOT_VERIFIED}"),
        // The rest may have come from the store, and is still worth showing.
        Err(error) => format!("not known: {error:#}"),
    };
    let facts = vec![("resolved", published.resolved()), ("signed", signed)];
    Ok((wasm, facts))
}

fn explain_policy(request: &Request) -> Result<u8> {
    let gate = request.named_gate()?;
    match gate.checks.iter().find_map(LoadedCheck::load_error) {
        Some(error) => Err(error),
        None => print(&effective_policy::text(&gate)),
    }
}

/// A name that is no check may be a type. If it is not, `not_a_check` is the answer.
fn explain_type(name: &str, not_a_check: anyhow::Error) -> Result<u8> {
    let explainer = BuiltIn::type_explainer().context("this build has no catalogue")?;
    let settings = json!({"name": name}).to_string();
    let text = text_from(explainer, settings, View::default())?;
    if !text.is_empty() {
        return print(&text);
    }
    if name.ends_with(".wasm") {
        return Err(not_a_check);
    }
    bail!(
        "{not_a_check:#}\nNor is it a type in the catalogue. If it is a type, its class is \
             `unknown` until a policy's `catalogue` setting gives it one."
    )
}

fn list_inputs(inputs: &[Input]) -> String {
    if inputs.is_empty() {
        return "what its settings name".into();
    }
    let mut shown = Vec::new();
    for Input { name, need, kind } in inputs {
        let mut remarks = Vec::new();
        if *kind != Kind::Any && kind.word() != name {
            remarks.push(kind.word());
        }
        match need {
            Need::Required => {}
            Need::Optional => remarks.push("optional"),
            Need::OneOf => remarks.push("one of"),
        }
        shown.push(match remarks[..] {
            [] => name.clone(),
            _ => format!("{name} ({})", remarks.join(", ")),
        });
    }
    shown.join(", ")
}

/// The other imports are types, whose names have no package.
fn list_interfaces(component: &Component) -> String {
    let mut interfaces = component.imports.clone();
    interfaces.retain(|import| import.contains(':'));
    interfaces.join(", ")
}

/// A link to another page of the manual leads nowhere from a terminal, so only its text is kept.
fn without_relative_links(page: &str) -> String {
    let mut text = String::new();
    let mut copied = 0;
    for (event, range) in Parser::new(page).into_offset_iter() {
        if let Event::Start(Tag::Link {
            link_type: LinkType::Inline,
            dest_url,
            ..
        }) = event
            && dest_url.starts_with("../")
            && range.start >= copied
            && let Some((label, _destination)) = page[range.clone()].rsplit_once("](")
        {
            text += &page[copied..range.start];
            text += label.strip_prefix('[').unwrap_or(label);
            copied = range.end;
        }
    }
    text + &page[copied..]
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    #[test_case("A [`plan`](../../docs/glossary.md#plan)." => "A `plan`."; "to the manual")]
    #[test_case("[a](https://example.com)" => "[a](https://example.com)"; "to the web")]
    #[test_case("`[a](../b)`" => "`[a](../b)`"; "in code")]
    fn a_link_is_shown(page: &str) -> String {
        super::without_relative_links(page)
    }
}

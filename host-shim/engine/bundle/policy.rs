//! An effective policy and its components, on their way into a bundle and out of one.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::v1;
use crate::engine::policy::{Place, PolicyInfo, PolicyText, Waiver, WaiverEntry};
use crate::engine::{CheckSpec, ComponentName, Gate, ResolvedCheck, ResolvedPolicy};
use crate::model::Level;
use crate::sandbox::Wasm;

const DAMAGED: &str = "the bundle is damaged: part of its policy is missing";

pub fn save(gate: &Gate) -> v1::Policy {
    let info = &gate.policy;
    let no_file = Place::of_flag();
    let first = info.files.first().unwrap_or(no_file.file());
    let other_files = info.files.iter().skip(1).map(|file| v1::PolicyText {
        label: file.label.clone(),
        text: file.text.clone(),
    });
    let checks = gate
        .checks
        .iter()
        .map(|check| save_check(check.spec.clone(), info));
    v1::Policy {
        label: first.label.clone(),
        text: first.text.clone(),
        file: v1::EffectivePolicy {
            version: 1,
            description: info.description.clone(),
            trust_intent: info.trust_intent,
            checks: checks.collect(),
        },
        own_files: info.own_files.clone(),
        other_files: other_files.collect(),
        waivers: info
            .waivers
            .iter()
            .map(|it| save_waiver(it, info))
            .collect(),
        show_values: info.show_values,
    }
}

/// A policy may use one component hundreds of times, so each is written out only once.
pub fn save_components(gate: &Gate) -> Vec<String> {
    let mut first_positions = BTreeMap::new();
    let mut components = Vec::new();
    for (position, check) in gate.checks.iter().enumerate() {
        let first = *first_positions
            .entry(&check.wasm.sha256)
            .or_insert(position);
        if first == position {
            components.push(BASE64_STANDARD.encode(check.wasm.bytes()));
        } else {
            components.push(format!("={first}"));
        }
    }
    components
}

fn position_of<T>(item: &Arc<T>, among: &[Arc<T>]) -> Option<usize> {
    among.iter().position(|other| Arc::ptr_eq(item, other))
}

fn save_check(spec: CheckSpec, info: &PolicyInfo) -> v1::Check {
    let waivers = spec.waivers.iter();
    let composition = v1::Composition {
        place: position_of(spec.place.file(), &info.files).zip(spec.place.position()),
        root: spec.root,
        stacks: spec.stacks,
        trust_intent: spec.trust_intent,
        owners: spec.owners,
        waivers: waivers
            .filter_map(|it| position_of(it, &info.waivers))
            .collect(),
    };
    v1::Check {
        id: spec.id,
        component: spec.component.as_str().into(),
        with: spec.settings,
        level: match spec.level {
            Level::Block => v1::Level::Block,
            Level::Warn => v1::Level::Warn,
        },
        needs: spec.needs,
        evidence: spec.aliases,
        sha256: spec.sha256,
        raw_plan: spec.raw_plan,
        budget: spec.budget,
        composition: Some(composition),
    }
}

fn save_waiver(waiver: &Waiver, info: &PolicyInfo) -> v1::Waiver {
    let entry = waiver.entry.clone();
    v1::Waiver {
        file: position_of(waiver.place.file(), &info.files).unwrap_or_default(),
        number: waiver.number,
        check: entry.check,
        subject: entry.subject,
        code: entry.code,
        stack: entry.stack,
        expires: entry.expires,
        reason: entry.reason,
    }
}

pub fn restore(stored: v1::Policy, components: &[String]) -> Result<ResolvedPolicy> {
    ensure!(components.len() == stored.file.checks.len(), DAMAGED);
    let mut info = PolicyInfo {
        description: stored.file.description,
        trust_intent: stored.file.trust_intent,
        show_values: stored.show_values,
        own_files: stored.own_files,
        ..PolicyInfo::default()
    };
    let first = v1::PolicyText {
        label: stored.label,
        text: stored.text,
    };
    // A run with no policy has an empty text.
    for v1::PolicyText { label, text } in [first].into_iter().chain(stored.other_files) {
        if !text.is_empty() {
            info.files.push(Arc::new(PolicyText { label, text }));
        }
    }
    for waiver in stored.waivers {
        info.waivers.push(Arc::new(restore_waiver(waiver, &info)?));
    }

    let mut checks = Vec::new();
    for (position, check) in stored.file.checks.into_iter().enumerate() {
        let wasm = restore_component(&components[position], &checks)?;
        let spec = restore_check(check, position, &info)?;
        checks.push(ResolvedCheck { spec, wasm });
    }
    Ok(ResolvedPolicy { info, checks })
}

fn restore_component(stored: &str, earlier: &[ResolvedCheck]) -> Result<Wasm> {
    let Some(position) = stored.strip_prefix('=') else {
        return Wasm::new(BASE64_STANDARD.decode(stored)?);
    };
    let same = earlier.get(position.parse::<usize>()?);
    Ok(same.context(DAMAGED)?.wasm.clone())
}

fn restore_check(stored: v1::Check, position: usize, info: &PolicyInfo) -> Result<CheckSpec> {
    // Release 1.0.0 had at most one file.
    let composition = stored.composition.unwrap_or(v1::Composition {
        place: (!info.files.is_empty()).then_some((0, position)),
        root: None,
        stacks: None,
        trust_intent: info.trust_intent,
        owners: Vec::new(),
        waivers: Vec::new(),
    });
    let place = match composition.place {
        Some((file, position)) => {
            let file = info.files.get(file).context(DAMAGED)?;
            Place::of(file).below(&["checks", &position.to_string()])
        }
        None => Place::of_flag(),
    };
    let waivers = composition
        .waivers
        .iter()
        .map(|it| info.waivers.get(*it).cloned());
    Ok(CheckSpec {
        id: stored.id,
        component: ComponentName::new(&stored.component),
        settings: stored.with,
        level: match stored.level {
            v1::Level::Block => Level::Block,
            v1::Level::Warn => Level::Warn,
        },
        needs: stored.needs,
        aliases: stored.evidence,
        sha256: stored.sha256,
        // A signature is checked when the component is found, and a bundle holds the component.
        signed_by: Vec::new(),
        raw_plan: stored.raw_plan,
        budget: stored.budget,
        stacks: composition.stacks,
        place,
        root: composition.root,
        trust_intent: composition.trust_intent,
        owners: composition.owners,
        waivers: waivers.collect::<Option<_>>().context(DAMAGED)?,
    })
}

fn restore_waiver(stored: v1::Waiver, info: &PolicyInfo) -> Result<Waiver> {
    let entry = WaiverEntry {
        check: stored.check,
        subject: stored.subject,
        code: stored.code,
        stack: stored.stack,
        expires: stored.expires,
        reason: stored.reason,
    };
    let file = info.files.get(stored.file).context(DAMAGED)?;
    Waiver::new(entry, stored.number, &Place::of(file))
}

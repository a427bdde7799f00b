//! Compares the inputs in Pulumi's events with those of the preview.
//!
//! A later preview leaves out what stays the same, so only the events show what was applied.

use std::collections::BTreeSet;

use mergeproof_sdk::{Action, Change, Evidence, Outcome, Path, Risk, show_path};
use shared::codes::FindingCode;
use shared::comparable::RandomNames;
use shared::comparison::{Comparison, Difference, Kind, Node, place, some_of};

use crate::codes::Code;
use crate::log::Log;
use crate::settings::Settings;

pub fn check_inputs(
    changes: &[Change],
    log: &Log,
    settings: &Settings,
    evidence: &Evidence,
    outcome: &mut Outcome,
) {
    let mut random_names = RandomNames::default();
    for (urn, inputs) in &log.inputs {
        random_names.learn(urn, inputs);
    }
    for change in changes {
        random_names.learn(&change.address, &evidence.values(change).after);
    }

    let mut not_compared = BTreeSet::new();
    for change in changes {
        let address = &change.address;
        let Some(inputs) = log.inputs.get(address) else {
            continue;
        };
        if !matches!(
            change.action,
            Action::Create | Action::Update | Action::Replace
        ) {
            continue;
        }
        let mut values = evidence.values(change);
        let mut inputs = inputs.clone();
        random_names.drop_from(&mut values.after);
        random_names.drop_from(&mut inputs);
        let planned = Node::of_plan(values.after, &values.masked_after, &values.unknown);
        let applied = Node::of_plan(inputs, &[Path::new()], &[]);

        let comparison = Comparison {
            address,
            is_digested: false,
            is_live: false,
        };
        for Difference { path, kind } in comparison.at(&[], &planned, &applied) {
            let is_secret = planned.at(&path).is_secret() || applied.at(&path).is_secret();
            if matches!(
                kind,
                Kind::WasUnknown | Kind::StillUnknown | Kind::Reordered
            ) {
                continue;
            }
            if is_secret || settings.ignore.covers(address, &path) {
                not_compared.insert(place(address, &path));
                continue;
            }
            let message = format!(
                "`{}` was given another value than the planned one",
                show_path(&path)
            );
            let finding = Code::OtherValue
                .fail(address, message)
                .risk(Risk::High)
                .detail("expected", planned.at(&path).show())
                .detail("actual", applied.at(&path).show())
                .fix("Check what the update did. In future, run plan-reviewed just before it.");
            outcome.push(finding);
        }
    }
    if !not_compared.is_empty() {
        outcome.gap(format!(
            "These inputs are secret or ignored, and were not compared: {}",
            some_of(&not_compared)
        ));
    }
}

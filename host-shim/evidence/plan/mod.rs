//! Terraform, OpenTofu and Pulumi plans, brought to one shape.
//!
//! A file is read once, as a stream (`file`). What is left of it is a list of entries (`entry`),
//! whose values are parsed and masked only when a check asks for them (`details`).

mod chatter;
mod code;
mod details;
mod entry;
mod file;
mod module_source;
mod pulumi;
mod references;
mod saved;
mod terraform;
mod terragrunt_log;
mod wrong_input;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use anyhow::{Context, Result};

pub use self::code::Code;
use self::code::CodePlace;
pub use self::details::{Details, Differences};
use self::entry::Entry;
pub use self::file::read;
use self::file::{PlanFile, ReadPlan};
pub use self::wrong_input::BINARY;
use super::Source;
use super::secrets::Secrets;
use super::values::addresses::{self, Configured};
use crate::model::{Change, FailedCheck, Identity, Plan, Section};
use crate::support::files::Scanned;
use crate::support::formats::json;

/// The plans of a run, and their changes.
#[derive(Default)]
pub struct Plans {
    files: Vec<(String, Scanned)>,
    plans: Vec<Stored>,
    /// The positions in `plans` of each input's own.
    by_input: BTreeMap<String, Vec<usize>>,
    /// A change's id is its position here. Each has the position of its plan in `plans`.
    entries: Vec<(usize, Entry)>,
}

/// One plan, apart from its changes.
pub struct Stored {
    pub plan: Plan,
    /// The Terragrunt unit that printed it.
    pub unit: Option<String>,
    pub failed_checks: Vec<FailedCheck>,
    input: String,
    /// Its position among the plans of its input.
    position: u32,
    /// Its file's position, and its code's place there. A plan from a bundle has neither.
    file: Option<usize>,
    code_place: CodePlace,
    code: OnceLock<Code>,
    /// What a bundle keeps of the code in any case.
    saved_configured: Configured,
}

impl Plans {
    pub(super) fn add(&mut self, source: &Source, file: PlanFile) {
        let has_several = file.plans.len() > 1;
        for (number, read) in (1..).zip(file.plans) {
            let ReadPlan {
                mut plan,
                unit,
                entries,
                failed_checks,
                code_place,
            } = read;
            plan.label = Some(match &unit {
                Some(unit) => format!("{} [{unit}]", source.label),
                None if has_several => format!("{} #{number}", source.label),
                None => source.label.clone(),
            });
            let index = self.push(&source.name, plan, unit, failed_checks);
            self.plans[index].file = Some(self.files.len());
            self.plans[index].code_place = code_place;
            self.entries
                .extend(entries.into_iter().map(|entry| (index, entry)));
        }
        self.files.push((source.name.clone(), file.scanned));
    }

    /// Gives the new plan's position in `plans`.
    fn push(
        &mut self,
        input: &str,
        plan: Plan,
        unit: Option<String>,
        failed_checks: Vec<FailedCheck>,
    ) -> usize {
        let index = self.plans.len();
        let of_input = self.by_input.entry(input.into()).or_default();
        self.plans.push(Stored {
            plan,
            unit,
            failed_checks,
            input: input.into(),
            position: of_input.len() as u32,
            file: None,
            code_place: CodePlace::default(),
            code: OnceLock::new(),
            saved_configured: Configured::new(),
        });
        of_input.push(index);
        index
    }

    /// Runs once every file has been read, and every secret is known.
    pub(super) fn finish(&mut self, secrets: &Secrets) {
        for indices in self.by_input.values() {
            if let [only] = indices[..] {
                self.plans[only].plan.label = None;
            }
        }
        let checks = self
            .plans
            .iter_mut()
            .flat_map(|plan| &mut plan.failed_checks);
        for problem in checks.flat_map(|check| &mut check.problems) {
            *problem = secrets.scrub(problem).into();
        }
        for (id, (index, entry)) in (0..).zip(&mut self.entries) {
            if let Some(change) = &mut entry.change {
                change.id = id;
                change.plan = self.plans[*index].position;
                for path in &mut change.replace_paths {
                    secrets.mask_path(path);
                }
            }
        }
    }

    /// The addresses that a report may show.
    pub(super) fn addresses(&self) -> impl Iterator<Item = &str> {
        let changes = self.entries.iter();
        let changes = changes.filter_map(|(_, entry)| entry.change.as_deref());
        changes
            .flat_map(|change| std::iter::once(&change.address).chain(&change.previous_address))
            .map(String::as_str)
    }

    pub fn of(&self, input: &str) -> impl Iterator<Item = &Stored> {
        let indices = self.by_input.get(input).into_iter().flatten();
        indices.map(|&index| &self.plans[index])
    }

    pub fn get(&self, input: &str, position: u32) -> Result<&Stored> {
        Ok(&self.plans[self.index_of(input, position)?])
    }

    fn index_of(&self, input: &str, position: u32) -> Result<usize> {
        let indices = self.by_input.get(input).map_or(&[][..], Vec::as_slice);
        let index = indices.get(position as usize);
        index.copied().context("there is no plan at this position")
    }

    /// The changes of any section but the unchanged one, which may have to be fetched.
    pub fn held(&self, input: &str, section: Section) -> impl Iterator<Item = &Change> {
        let entries = self.section(input, section);
        entries.filter_map(|(_, entry)| entry.change.as_deref())
    }

    pub fn changes(&self, input: &str, section: Section) -> Result<Vec<Cow<'_, Change>>> {
        let entries = self.section(input, section);
        entries.map(|(id, _)| self.change(id)).collect()
    }

    fn section(&self, input: &str, section: Section) -> impl Iterator<Item = (u32, &Entry)> {
        let all = (0..).zip(&self.entries);
        all.filter_map(move |(id, (index, entry))| {
            let is_wanted = entry.section == section && self.plans[*index].input == input;
            is_wanted.then_some((id, entry))
        })
    }

    fn change(&self, id: u32) -> Result<Cow<'_, Change>> {
        let (plan, entry) = self.entry(id)?;
        if let Some(change) = &entry.change {
            return Ok(Cow::Borrowed(change));
        }
        let mut change = entry.fetch_change(self.file_of(plan))?;
        change.id = id;
        change.plan = plan.position;
        Ok(Cow::Owned(change))
    }

    fn entry(&self, id: u32) -> Result<(&Stored, &Entry)> {
        let found = self.entries.get(id as usize);
        let (index, entry) = found.context("there is no change with this id")?;
        Ok((&self.plans[*index], entry))
    }

    fn file_of(&self, plan: &Stored) -> Option<&Scanned> {
        Some(&self.files[plan.file?].1)
    }

    /// The name of the input that holds a change, and its plan's position there.
    pub fn place_of(&self, id: u32) -> Result<(&str, u32)> {
        let (plan, _) = self.entry(id)?;
        Ok((&plan.input, plan.position))
    }

    pub fn identity(&self, id: u32) -> Result<Identity> {
        let (plan, entry) = self.entry(id)?;
        entry.identity(self.file_of(plan))
    }

    pub(super) fn details(&self, id: u32, secrets: &Secrets) -> Result<Details> {
        let (plan, entry) = self.entry(id)?;
        entry.details(self.file_of(plan), secrets)
    }

    pub(super) fn differences(&self, id: u32, secrets: &Secrets) -> Result<Differences> {
        let (plan, entry) = self.entry(id)?;
        entry.differences(self.file_of(plan), secrets)
    }

    pub(super) fn edits(&self, id: u32, secrets: &Secrets) -> Result<Details> {
        let (plan, entry) = self.entry(id)?;
        entry.edits(self.file_of(plan), secrets)
    }

    /// The names of the attributes that the plan's code sets. No name is a secret.
    pub fn configured(&self, plan: &Stored) -> Result<Configured> {
        let (Some(file), Some(range)) = (self.file_of(plan), &plan.code_place.configuration) else {
            return Ok(plan.saved_configured.clone());
        };
        let configuration = json::from_bytes(&file.fetch(range.clone())?)?;
        Ok(addresses::configured(&configuration))
    }

    pub(super) fn code(&self, input: &str, position: u32, secrets: &Secrets) -> Result<&Code> {
        let index = self.index_of(input, position)?;
        let plan = &self.plans[index];
        if let Some(code) = plan.code.get() {
            return Ok(code);
        }
        let file = self.file_of(plan).context(
            "the bundle lacks the plan's configuration, as no check of its run asked for it",
        )?;
        let code = Code::fetch(file, &plan.code_place, index, secrets)?;
        Ok(plan.code.get_or_init(|| code))
    }

    /// The unmasked files, as UTF-8.
    pub fn raw(&self, input: &str) -> Result<Vec<Vec<u8>>> {
        let files = self.files.iter().filter(|(name, _)| name == input);
        files.map(|(_, file)| file.whole()).collect()
    }

    pub fn address(&self, id: u32) -> Result<String> {
        Ok(self.change(id)?.address.clone())
    }
}

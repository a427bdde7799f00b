//! The stacks of a run, each with its own evidence. A run that names none has one stack.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::arguments::EvidenceArgs;
use crate::evidence::{Gather, Source};
use crate::support::files;
use crate::support::suggest::did_you_mean;

/// In a path, this stands for the name of each stack.
pub const PLACEHOLDER: &str = "{stack}";
pub const NO_PLAN: &str =
    "this stack is expected, and has no plan; make its plan, or stop expecting it";

pub struct Stacks {
    /// In the order of their names.
    pub list: Vec<Stack>,
    /// The files that every stack has. They are read once.
    pub shared: Vec<(String, PathBuf)>,
    /// Whether flags such as `--plans` named them, so that the report lists them.
    pub are_listed: bool,
}

#[derive(Default)]
pub struct Stack {
    pub name: Option<String>,
    pub files: Vec<(String, PathBuf)>,
    pub gathers: Vec<Gather>,
    /// Its root module's folder.
    pub source: Option<PathBuf>,
}

impl Stack {
    /// The names of its own evidence.
    pub fn evidence_names(&self) -> impl Iterator<Item = &str> {
        let gathered = self.gathers.iter().map(|gather| gather.name.as_str());
        self.files
            .iter()
            .map(|(name, _)| name.as_str())
            .chain(gathered)
    }

    pub fn has_plan(&self) -> bool {
        self.evidence_names().any(|name| name == "plan")
    }

    pub fn read_files(&self) -> Result<Vec<Source>> {
        Source::read_all(&self.files)
    }

    pub fn fill_in(&self, path: &Path) -> PathBuf {
        match (&self.name, path.to_str()) {
            (Some(name), Some(path)) => path.replace(PLACEHOLDER, name).into(),
            _ => path.into(),
        }
    }

    fn add_gather(&mut self, name: &str, gather: &Gather) {
        self.gathers.push(Gather {
            name: name.into(),
            command: gather.command.clone(),
            stack: self.name.clone(),
        });
    }
}

impl Stacks {
    /// `more` are further stacks, which get their plans from a command.
    pub fn new(flags: &EvidenceArgs, gathers: &[Gather], more: Vec<String>) -> Result<Self> {
        let mut plans = flags.plans.by_stack()?;
        let names = flags.evidence.iter().map(|(name, _)| name);
        let names = names.chain(gathers.iter().map(|gather| &gather.name));
        let with_own_plan = names.filter_map(|name| name.strip_suffix(":plan").map(String::from));
        for name in with_own_plan.chain(more) {
            plans.entry(name).or_default();
        }
        if plans.is_empty() {
            return Self::single(flags, gathers);
        }
        ensure!(
            flags.facts().stack.is_none() && flags.files().iter().all(|(name, _)| name != "plan"),
            "with named stacks, give each plan as --plan STACK=FILE, and leave out --stack"
        );
        let mut stacks = Self::of_plans(plans);
        for (name, path) in &flags.evidence {
            stacks.add_file(name, path)?;
        }
        for gather in gathers {
            let (chosen, name) = stacks.chosen_by(&gather.name, ':')?;
            for stack in chosen {
                stack.add_gather(name, gather);
            }
        }
        stacks.add_sources(&flags.sources)?;
        let from_stdin = stacks
            .inputs()
            .filter(|path| files::is_standard_input(path));
        ensure!(
            from_stdin.count() <= 1,
            "only one input can come from standard input"
        );
        Ok(stacks)
    }

    pub fn of_plans(plans: BTreeMap<String, Vec<PathBuf>>) -> Self {
        let list = plans.into_iter().map(|(name, paths)| Stack {
            name: Some(name),
            files: super::arguments::named_plan(&paths),
            ..Stack::default()
        });
        Self {
            list: list.collect(),
            shared: Vec::new(),
            are_listed: true,
        }
    }

    fn single(flags: &EvidenceArgs, gathers: &[Gather]) -> Result<Self> {
        let mut stack = Stack {
            name: flags.facts().stack,
            ..Stack::default()
        };
        for gather in gathers {
            stack.add_gather(&gather.name, gather);
        }
        match &flags.sources[..] {
            [] => {}
            [folder] => stack.source = Some(folder.into()),
            _ => bail!("one stack has one --source"),
        }
        Ok(Self {
            list: vec![stack],
            shared: flags.files(),
            are_listed: false,
        })
    }

    fn add_file(&mut self, name: &str, path: &Path) -> Result<()> {
        if !name.contains(':') && !path.to_string_lossy().contains(PLACEHOLDER) {
            self.shared.push((name.into(), path.into()));
            return Ok(());
        }
        let (chosen, name) = self.chosen_by(name, ':')?;
        for stack in chosen {
            stack.files.push((name.into(), stack.fill_in(path)));
        }
        Ok(())
    }

    /// A folder that is given for one stack outranks one that is given for all.
    fn add_sources(&mut self, sources: &[String]) -> Result<()> {
        let (for_one, for_all): (Vec<&String>, _) = sources.iter().partition(|it| it.contains('='));
        ensure!(
            for_all.len() <= 1,
            "give --source once for all stacks, or as STACK=DIR"
        );
        for folder in for_all.into_iter().map(Path::new) {
            for stack in &mut self.list {
                let own = folder.join(stack.name.as_deref().unwrap_or_default());
                stack.source = Some(if own.is_dir() {
                    own
                } else {
                    stack.fill_in(folder)
                });
            }
        }
        for source in for_one {
            let (chosen, folder) = self.chosen_by(source, '=')?;
            for stack in chosen {
                stack.source = Some(folder.into());
            }
        }
        Ok(())
    }

    /// The stack that `STACK:REST` names, or all of them for a bare `REST`.
    fn chosen_by<'a>(&mut self, text: &'a str, separator: char) -> Result<(&mut [Stack], &'a str)> {
        let Some((wanted, rest)) = text.rsplit_once(separator) else {
            return Ok((&mut self.list, text));
        };
        let names = || self.list.iter().filter_map(|stack| stack.name.as_deref());
        let Some(position) = names().position(|name| name == wanted) else {
            bail!(
                "`{text}` is for a stack that this run does not have{}",
                did_you_mean(wanted, names())
            );
        };
        Ok((&mut self.list[position..=position], rest))
    }

    /// Every file that any stack reads.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        let own = self.list.iter().flat_map(|stack| &stack.files);
        self.shared.iter().chain(own).map(|(_, path)| path)
    }
}

//! Finds the rule, or the kind of notification, that a reference means, and its level in this run.

use std::collections::{BTreeMap, BTreeSet};

use super::log::{
    self, Component, Configuration, Descriptor, Invocation, Override, Reference, Run,
};

/// Which component has a descriptor, and where. The driver is component 0.
pub type Position = (usize, usize);

#[derive(Clone, Copy)]
pub struct Rule<'a> {
    pub position: Position,
    pub descriptor: &'a Descriptor,
    pub component: &'a Component,
}

/// The descriptors of one sort, indexed so that a run with many of them stays cheap.
pub struct Rules<'a> {
    components: Vec<&'a Component>,
    descriptors: Vec<&'a [Descriptor]>,
    /// By id or GUID, and then by component.
    by_name: BTreeMap<&'a str, BTreeMap<usize, usize>>,
    /// By the descriptor, and the position of the invocation.
    overrides: BTreeMap<(Position, usize), &'a Configuration>,
}

impl<'a> Rules<'a> {
    pub fn of_results(run: &'a Run) -> Self {
        Self::new(
            run,
            |component| &component.rules,
            |invocation| &invocation.rule_configuration_overrides,
        )
    }

    pub fn of_notifications(run: &'a Run) -> Self {
        Self::new(
            run,
            |component| &component.notifications,
            |invocation| &invocation.notification_configuration_overrides,
        )
    }

    fn new(
        run: &'a Run,
        descriptors_of: fn(&Component) -> &[Descriptor],
        overrides_of: fn(&Invocation) -> &[Override],
    ) -> Self {
        let mut components = vec![&run.tool.driver];
        components.extend(&run.tool.extensions);
        let mut rules = Self {
            descriptors: components.iter().copied().map(descriptors_of).collect(),
            components,
            by_name: BTreeMap::new(),
            overrides: BTreeMap::new(),
        };
        for (component, descriptors) in rules.descriptors.iter().enumerate() {
            for (index, descriptor) in descriptors.iter().enumerate() {
                for name in descriptor.guid.iter().chain([&descriptor.id]) {
                    let places = rules.by_name.entry(name).or_default();
                    places.entry(component).or_insert(index);
                }
            }
        }
        for (number, invocation) in run.invocations.iter().enumerate() {
            for entry in overrides_of(invocation) {
                if let Some(rule) = rules.find(&entry.descriptor) {
                    let key = (rule.position, number);
                    rules.overrides.insert(key, &entry.configuration);
                }
            }
        }
        rules
    }

    pub fn is_empty(&self) -> bool {
        self.by_name.is_empty()
    }

    pub fn of_result(&self, result: &log::Result) -> Option<Rule<'a>> {
        self.find(&reference_of(result))
    }

    /// An index counts only if the id agrees, since a tool that merges logs may not renumber them.
    pub fn find(&self, reference: &Reference) -> Option<Rule<'a>> {
        let component = self.component_of(reference)?;
        let id = reference.id.as_deref();
        let by_index = reference.index.get();
        let by_index = by_index.and_then(|index| self.at((component, index)));
        if let Some(rule) = by_index
            && id.is_none_or(|id| with_parents(id).any(|id| id == rule.descriptor.id))
        {
            return Some(rule);
        }
        let ids = id.into_iter().flat_map(with_parents);
        let mut names = reference.guid.as_deref().into_iter().chain(ids);
        let places = names.find_map(|name| self.by_name.get(name))?;
        // Some tools leave out which extension a rule is in.
        let own = places.get_key_value(&component);
        let (component, index) = own.or(places.first_key_value())?;
        self.at((*component, *index))
    }

    fn component_of(&self, reference: &Reference) -> Option<usize> {
        let wanted = &reference.tool_component;
        if let Some(extension) = wanted.index.get() {
            return extension.checked_add(1);
        }
        if wanted.guid.is_none() {
            return Some(0);
        }
        let mut components = self.components.iter();
        components.position(|component| component.guid == wanted.guid)
    }

    fn at(&self, position: Position) -> Option<Rule<'a>> {
        let (component, index) = position;
        Some(Rule {
            position,
            descriptor: self.descriptors.get(component)?.get(index)?,
            component: self.components[component],
        })
    }

    /// The level that an invocation gives a rule, or else the rule's own.
    pub fn level(&self, rule: Rule<'a>, invocation: Option<usize>) -> Option<&'a str> {
        let entry = invocation.and_then(|number| self.overrides.get(&(rule.position, number)));
        let overridden = entry.and_then(|configuration| configuration.level.as_deref());
        overridden.or(rule.descriptor.default_configuration.level.as_deref())
    }

    /// The rules that are switched on in at least one invocation.
    pub fn enabled(&self, invocations: &[Invocation]) -> BTreeSet<Position> {
        let mut enabled = BTreeSet::new();
        for (component, descriptors) in self.descriptors.iter().enumerate() {
            for (index, descriptor) in descriptors.iter().enumerate() {
                let position = (component, index);
                let by_default = descriptor.default_configuration.enabled.unwrap_or(true);
                let is_enabled_in = |number: usize| {
                    let entry = self.overrides.get(&(position, number));
                    entry.and_then(|it| it.enabled).unwrap_or(by_default)
                };
                if (0..invocations.len().max(1)).any(is_enabled_in) {
                    enabled.insert(position);
                }
            }
        }
        enabled
    }
}

/// `ruleId` and `ruleIndex` are short for the members of `rule`.
pub fn reference_of(result: &log::Result) -> Reference {
    let mut reference = result.rule.clone();
    reference.id = reference.id.or_else(|| result.rule_id.clone());
    reference.index = reference.index.or(result.rule_index);
    reference
}

/// A result's id may add parts to its rule's, as `CA5350/md5` does to `CA5350`.
fn with_parents(id: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(id), |id| Some(id.rsplit_once('/')?.0))
}

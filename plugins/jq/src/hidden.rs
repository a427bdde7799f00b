//! The places in an item that are unknown or masked, and how much each of them hides.

use std::rc::Rc;

use jaq_json::Val;
use mergeproof_sdk::{Path, Step, show_path};
use serde_json::Value;
use shared::masking::{Text, View};

pub struct Hidden {
    pub path: Path,
    pub extent: Extent,
    /// In a plan, the resource that the place is in.
    pub resource: Option<Rc<Resource>>,
}

pub struct Resource {
    pub address: String,
    pub resource_type: String,
}

pub enum Extent {
    /// Anything could be there.
    Whole,
    /// It is this string, of which some parts can be read.
    PartOfText(Text),
    /// It is a map, of whose keys some parts can be read.
    SomeKeys(Vec<Text>),
    /// It is a list of references, which may be as long as this one.
    PartOfList(Val),
}

/// The steps from a plan to one of its resources: the list's name, and a position in it.
const STEPS_TO_A_RESOURCE: usize = 2;

impl Hidden {
    pub fn new(path: Path, extent: Extent) -> Self {
        let resource = None;
        Self {
            path,
            extent,
            resource,
        }
    }

    pub fn whole(path: Path) -> Self {
        Self::new(path, Extent::Whole)
    }

    /// The same place, as seen from the plan in which `start` leads to its resource.
    pub fn within(self, start: &[Step; STEPS_TO_A_RESOURCE], resource: &Rc<Resource>) -> Self {
        Self {
            path: [start, &self.path[..]].concat(),
            extent: self.extent,
            resource: Some(Rc::clone(resource)),
        }
    }

    /// The path from its resource, if it is in one.
    pub fn own_path(&self) -> &[Step] {
        match self.resource {
            Some(_) => &self.path[STEPS_TO_A_RESOURCE..],
            None => &self.path,
        }
    }

    /// Names the place and says why it is hidden, in a finding about `subject`.
    pub fn describe(&self, subject: &str) -> String {
        let mut place = format!("`{}`", show_path(self.own_path()));
        if let Some(resource) = &self.resource
            && resource.address != subject
        {
            place += &format!(" of {}", resource.address);
        }
        match self.extent {
            Extent::PartOfList(_) => format!(
                "{place}, and the plan does not show which resource is meant; refer to it \
                 directly, and not through a local value or a computed key"
            ),
            _ => format!("{place}, which is unknown or masked"),
        }
    }
}

/// Adds the masked places in `view`, which is at `path`, to `found`.
pub fn find_masked(view: View, path: &mut Path, found: &mut Vec<Hidden>) {
    if !view.is_masked() {
        return;
    }
    if is_wholly_masked(view) {
        found.push(Hidden::whole(path.clone()));
        return;
    }
    for (index, item) in (0..).zip(view.items()) {
        path.push(Step::Index(index));
        find_masked(item, path, found);
        path.pop();
    }
    let mut masked_keys = Vec::new();
    for (key, member) in view.members() {
        if key.is_masked() {
            masked_keys.push(key.clone());
        }
        path.push(Step::Key(key.to_string()));
        find_masked(member, path, found);
        path.pop();
    }
    let extent = match view.value {
        Value::String(_) => Extent::PartOfText(view.text()),
        _ if masked_keys.is_empty() => return,
        _ => Extent::SomeKeys(masked_keys),
    };
    found.push(Hidden::new(path.clone(), extent));
}

fn is_wholly_masked(view: View) -> bool {
    match view.value {
        Value::Array(_) => view.items().all(is_wholly_masked),
        Value::Object(_) => view.members().all(|(key, _)| key.is_wholly_masked()),
        _ => view.is_one_secret(),
    }
}

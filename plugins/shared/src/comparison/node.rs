//! One side of a change, as a tree that says where it is unknown or secret.

use std::collections::BTreeMap;

use mergeproof_sdk::{Path, Step};
use serde_json::Value;

use crate::comparable;
use crate::paths::value_at_mut;

#[derive(Clone, Debug)]
pub enum Node {
    /// Its map has no such key, or its list no such position.
    Absent,
    Null,
    /// It is not known until apply.
    Unknown,
    /// A string, a number or a boolean. A secret one is masked, wholly or in part.
    Leaf {
        value: Value,
        is_secret: bool,
    },
    List(Vec<Node>),
    Map(BTreeMap<String, Node>),
}

impl Node {
    /// For a side of a plan's change, as the host gives it.
    pub fn of_plan(mut value: Value, masked: &[Path], unknown: &[Path]) -> Self {
        for path in masked {
            if let Some(secret) = value_at_mut(&mut value, path) {
                comparable::drop_ordinals(secret);
            }
        }
        Self::marked(value, masked, unknown, |leaf| {
            leaf.as_str()
                .is_some_and(|text| text.contains(comparable::SECRET))
        })
    }

    /// For a side in a receipt, which lists each secret leaf.
    pub fn of_digests(value: Value, masked: &[Path], unknown: &[Path]) -> Self {
        Self::marked(value, masked, unknown, |_| true)
    }

    fn marked(
        value: Value,
        masked: &[Path],
        unknown: &[Path],
        is_secret: fn(&Value) -> bool,
    ) -> Self {
        let mut node = Self::from(value);
        for path in masked {
            if let Some(place) = node.place(path) {
                place.mark_secrets(is_secret);
            }
        }
        for path in unknown {
            if let Some(place) = node.place(path) {
                *place = Self::Unknown;
            }
        }
        node
    }

    /// The node at a path. A plan leaves an unknown value out, so a missing key is added.
    fn place(&mut self, path: &[Step]) -> Option<&mut Self> {
        let Some((step, rest)) = path.split_first() else {
            return Some(self);
        };
        if matches!((&self, step), (Self::Absent | Self::Null, Step::Key(_))) {
            *self = Self::Map(BTreeMap::new());
        }
        match (self, step) {
            (Self::Map(members), Step::Key(key)) => members
                .entry(key.clone())
                .or_insert(Self::Absent)
                .place(rest),
            (Self::List(items), Step::Index(index)) => items.get_mut(*index as usize)?.place(rest),
            _ => None,
        }
    }

    fn mark_secrets(&mut self, is_secret_leaf: fn(&Value) -> bool) {
        match self {
            Self::Leaf { value, is_secret } => *is_secret = is_secret_leaf(value),
            Self::List(items) => items
                .iter_mut()
                .for_each(|item| item.mark_secrets(is_secret_leaf)),
            Self::Map(members) => members
                .values_mut()
                .for_each(|member| member.mark_secrets(is_secret_leaf)),
            Self::Absent | Self::Null | Self::Unknown => {}
        }
    }

    /// Everything below an unknown value is unknown.
    pub fn at(&self, path: &[Step]) -> &Self {
        let Some((step, rest)) = path.split_first() else {
            return self;
        };
        let inner = match (self, step) {
            (Self::Unknown, _) => return self,
            (Self::Map(members), Step::Key(key)) => members.get(key),
            (Self::List(items), Step::Index(index)) => items.get(*index as usize),
            _ => None,
        };
        inner.unwrap_or(&Self::Absent).at(rest)
    }

    pub fn is_leaf(&self) -> bool {
        matches!(self, Self::Leaf { .. })
    }

    pub fn is_secret(&self) -> bool {
        matches!(
            self,
            Self::Leaf {
                is_secret: true,
                ..
            }
        )
    }

    pub fn has_unknown(&self) -> bool {
        match self {
            Self::Unknown => true,
            Self::List(items) => items.iter().any(Self::has_unknown),
            Self::Map(members) => members.values().any(Self::has_unknown),
            _ => false,
        }
    }

    /// Providers write a value that is not set in all of these ways.
    pub fn is_unset(&self) -> bool {
        match self {
            Self::Absent | Self::Null => true,
            Self::Unknown => false,
            Self::Leaf { value, .. } => *value == "" || *value == false || *value == 0,
            Self::List(items) => items.is_empty(),
            Self::Map(members) => members.is_empty(),
        }
    }

    /// With null for whatever is unknown.
    pub fn to_value(&self) -> Value {
        match self {
            Self::Absent | Self::Null | Self::Unknown => Value::Null,
            Self::Leaf { value, .. } => value.clone(),
            Self::List(items) => items.iter().map(Self::to_value).collect(),
            Self::Map(members) => members
                .iter()
                .map(|(key, member)| (key.clone(), member.to_value()))
                .collect(),
        }
    }

    /// As a finding shows it.
    pub fn show(&self) -> String {
        const LONGEST: usize = 200;

        if matches!(self, Self::Unknown) {
            return "(known after apply)".into();
        }
        let json = self.to_value().to_string();
        match json.char_indices().nth(LONGEST) {
            Some((end, _)) => format!("{}…", &json[..end]),
            None => json,
        }
    }
}

impl From<Value> for Node {
    fn from(value: Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Array(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Value::Object(members) => Self::Map(
                members
                    .into_iter()
                    .map(|(key, member)| (key, member.into()))
                    .collect(),
            ),
            value => Self::Leaf {
                value,
                is_secret: false,
            },
        }
    }
}

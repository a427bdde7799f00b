//! `$stack` and `$commit`, which are facts about the run and not about an item.

use jaq_json::Val;
use serde_json::Value;

/// Each variable, and the flag that gives it.
pub const VARIABLES: [(&str, &str); 2] = [("$stack", "--stack"), ("$commit", "--commit")];

/// In the order of [`VARIABLES`]. One that the run lacks is null.
#[derive(Clone, Default)]
pub struct Facts([Val; 2]);

impl Facts {
    pub fn new(stack: Option<String>, commit: Option<String>) -> Self {
        Self([stack, commit].map(|fact| fact.map_or(Val::Null, Val::from)))
    }

    /// A sample gives them as the keys `$stack` and `$commit`, which are taken out of it.
    pub fn take_from(sample: &mut Value) -> Self {
        let [stack, commit] = VARIABLES.map(|(name, _)| {
            let given = sample.as_object_mut().and_then(|keys| keys.remove(name));
            given
                .as_ref()
                .and_then(Value::as_str)
                .unwrap_or_default()
                .to_owned()
        });
        Self::new(Some(stack), Some(commit))
    }

    /// The value of one of [`VARIABLES`].
    pub fn get(&self, name: &str) -> &Val {
        let position = VARIABLES.iter().position(|(own, _)| *own == name);
        &self.0[position.expect("one of the variables")]
    }
}

//! Where something stands in a policy file, so that an error can give the line.

use std::sync::Arc;

use crate::support::formats;

/// A policy file as it was written.
pub struct PolicyText {
    /// What messages call the file.
    pub label: String,
    pub text: String,
}

/// A value in a policy file. Each check carries its own, and so needs no policy to report an error.
#[derive(Clone)]
pub struct Place {
    file: Arc<PolicyText>,
    path: Vec<String>,
}

impl Place {
    /// The whole file.
    pub fn of(file: &Arc<PolicyText>) -> Self {
        Self {
            file: file.clone(),
            path: Vec::new(),
        }
    }

    /// Stands for the command line.
    pub fn of_flag() -> Self {
        Self::of(&Arc::new(PolicyText {
            label: "--use".into(),
            text: String::new(),
        }))
    }

    pub fn file(&self) -> &Arc<PolicyText> {
        &self.file
    }

    /// For an entry of a list, its position there.
    pub fn position(&self) -> Option<usize> {
        self.path.last()?.parse().ok()
    }

    /// `FILE:LINE`.
    pub fn describe(&self) -> String {
        formats::place(&self.file.label, &self.file.text, &self.path)
    }

    /// The place that these keys and list positions lead to from here.
    pub fn below(&self, steps: &[&str]) -> Self {
        let mut place = self.clone();
        place.path.extend(steps.iter().map(|step| step.to_string()));
        place
    }

    /// An error at `steps` below here, or as near to there as the file goes.
    pub fn error(&self, steps: &[&str], message: &str) -> anyhow::Error {
        let path = self.below(steps).path;
        formats::error_at(&self.file.label, &self.file.text, &path, message)
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && self.path == other.path
    }
}

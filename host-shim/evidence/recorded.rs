//! Evidence that comes out of an earlier run's receipt or bundle. The engine opens those files.

use anyhow::{Result, ensure};
use serde_json::Value;

use super::{Evidence, MaskedEvidence, Source, document};
use crate::model::{Holds, Kind, ReceiptDigests};

pub enum Recorded {
    /// A bundle's evidence. The part with the input's name stands in for the original files.
    Evidence(MaskedEvidence),
    /// What a run judged and found, for an input of the kind `reviewed-plan`.
    Review {
        document: Value,
        /// `None` if it is from a bundle.
        receipt: Option<ReceiptDigests>,
    },
}

impl Evidence {
    pub(super) fn add_recorded(
        &mut self,
        source: &Source,
        kind: Kind,
        recorded: Recorded,
    ) -> Result<Holds> {
        match recorded {
            Recorded::Evidence(saved) => self.add_saved(source, kind, saved),
            Recorded::Review { document, receipt } => {
                let document = document::of_values(&source.label, &[document], vec![Vec::new()]);
                self.size += document.text.len() as u64;
                self.receipts.extend(receipt);
                Ok(self.add_document(source, document))
            }
        }
    }

    fn add_saved(
        &mut self,
        source: &Source,
        kind: Kind,
        mut saved: MaskedEvidence,
    ) -> Result<Holds> {
        let name = &source.name;
        self.size += saved.size;
        if kind == Kind::Plan {
            let plans = saved.plans.remove(name).unwrap_or_default();
            ensure!(!plans.is_empty(), lacks(name));
            saved.changes.retain(|change| change.input == *name);
            self.plans.add_masked(source, plans, saved.changes)?;
            return Ok(Holds::Plans);
        }
        let documents = saved.documents.remove(name).unwrap_or_default();
        ensure!(!documents.is_empty(), lacks(name));
        let mut holds = Holds::Document;
        for document in documents {
            if self.add_document(source, document) == Holds::Nothing {
                holds = Holds::Nothing;
            }
        }
        Ok(holds)
    }
}

fn lacks(name: &str) -> String {
    format!("it is a bundle with no `{name}` in it; give the bundle of a run that had `{name}`")
}

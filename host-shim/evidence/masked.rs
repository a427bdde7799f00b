//! Evidence with every value worked out and masked, which is the only form that may be saved.

use std::collections::BTreeMap;

use anyhow::Result;

use super::values::addresses::Configured;
use super::{Code, Details, Evidence, Plans};
use crate::model::{
    Change, Document, EvidenceDigest, EvidenceFile, FailedCheck, Identity, Object, Path, Plan,
    Section,
};

/// All that a check could ask of an [`Evidence`]. The maps are by the name of an input.
pub struct MaskedEvidence {
    pub digests: Vec<EvidenceDigest>,
    pub files: Vec<EvidenceFile>,
    pub notes: Vec<String>,
    pub size: u64,
    pub plans: BTreeMap<String, Vec<MaskedPlan>>,
    /// In the order of their ids.
    pub changes: Vec<MaskedChange>,
    /// In the order of their ids.
    pub objects: Vec<MaskedObject>,
    pub documents: BTreeMap<String, Vec<Document>>,
    /// For each input of objects, whether every file in it was blank.
    pub object_inputs: BTreeMap<String, bool>,
}

pub struct MaskedPlan {
    pub plan: Plan,
    /// The Terragrunt unit that printed it.
    pub unit: Option<String>,
    pub failed_checks: Vec<FailedCheck>,
    /// Only if a check asked for it. Nothing marks a secret that is written into the code, so it is
    /// not saved without need.
    pub code: Option<Code>,
    pub configured: Configured,
}

pub struct MaskedChange {
    pub input: String,
    pub section: Section,
    pub change: Change,
    pub identity: Identity,
    pub details: Details,
}

#[derive(Clone)]
pub struct MaskedObject {
    pub input: String,
    /// The label of its file.
    pub label: String,
    pub cluster: Option<String>,
    pub object: Object,
    /// The object as JSON.
    pub content: String,
    pub masked: Vec<Path>,
}

impl Evidence {
    pub fn to_masked(&self) -> Result<MaskedEvidence> {
        Ok(MaskedEvidence {
            digests: self.digests.clone(),
            files: self.files.clone(),
            notes: self.notes.clone(),
            size: self.size,
            plans: self.plans.masked_plans()?,
            changes: self.plans.masked_changes(&self.secrets)?,
            objects: self.objects.clone(),
            documents: self.documents.clone(),
            object_inputs: self.object_inputs.clone(),
        })
    }

    pub fn from_masked(masked: MaskedEvidence) -> Result<Self> {
        Ok(Self {
            digests: masked.digests,
            files: masked.files,
            notes: masked.notes,
            size: masked.size,
            plans: Plans::from_masked(masked.plans, masked.changes)?,
            objects: masked.objects,
            documents: masked.documents,
            object_inputs: masked.object_inputs,
            ..Self::default()
        })
    }
}

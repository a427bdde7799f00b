//! One run of one scanner, in whichever format it came.

use mergeproof_sdk::Finding;
use shared::codes::FindingCode;

use crate::alert::Alert;
use crate::codes::Code;

#[derive(Default)]
pub struct Scan {
    /// In lower case. `None` if there are only faults to tell of.
    pub tool: Option<String>,
    /// How many results it has, with those that passed. A clean scan that lists none counts as one.
    pub examined: u64,
    pub alerts: Vec<Alert>,
    /// What is wrong with the scan itself. No setting softens these.
    pub faults: Vec<Finding>,
    pub gaps: Vec<String>,
    /// The revisions that it says it scanned, one for each repository.
    pub revisions: Vec<String>,
}

impl Scan {
    pub fn by(tool: &str) -> Self {
        Self {
            tool: Some(tool.into()),
            ..Self::default()
        }
    }

    /// Whether it failed, or ran no rule at all.
    pub fn is_void(&self) -> bool {
        let has = |code: Code| self.faults.iter().any(|fault| fault.code == code.word());
        has(Code::ScanFailed) || has(Code::NoRules) && self.examined == 0
    }

    pub fn of_faults(faults: Vec<Finding>) -> Self {
        Self {
            faults,
            ..Self::default()
        }
    }
}

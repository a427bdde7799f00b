//! Every limit on input and on checks. `docs/limits.md` lists them for users.

use std::time::Duration;

use rustix::process::{Resource, getrlimit};

pub const MIB: u64 = 1 << 20;

pub const EVIDENCE_BYTES: u64 = 4096 * MIB;
pub const YAML_BYTES: u64 = 256 * MIB;
pub const POLICY_BYTES: u64 = 16 * MIB;
pub const COMPONENT_BYTES: u64 = 64 * MIB;
pub const NESTING: usize = 100;
pub const YAML_ALIAS_EVENTS: usize = 1_000_000;
pub const FINDINGS: usize = 500_000;
/// What one call may pass from a check to the host, its findings included.
pub const RESULT_BYTES: u64 = 256 * MIB;
pub const PRINTED_BYTES: u64 = MIB;
pub const TABLE_ELEMENTS: usize = 1_000_000;
pub const GIT_QUESTIONS: usize = 10_000;
/// What a command may print on standard output.
pub const COMMAND_OUTPUT_BYTES: u64 = 512 * MIB;
/// How much is kept of the end of a command's standard error.
pub const COMMAND_ERROR_BYTES: u64 = MIB;
pub const GATHERS_AT_ONCE: usize = 8;
pub const EXTENDED_POLICIES: usize = 200;
/// A larger file of Terraform code gives no finding its line.
pub const CODE_BYTES: u64 = 4 * MIB;

/// Whether `ulimit -v` leaves less than several checks at once would usually reserve.
pub fn is_address_space_limited() -> bool {
    const AMPLE_BYTES: u64 = 1 << 40;
    let limit = getrlimit(Resource::As).current;
    limit.is_some_and(|limit| limit < AMPLE_BYTES)
}

/// Whether `ulimit -f` allows a file of this size. The limit holds for files in memory too.
pub fn allows_file_of(bytes: u64) -> bool {
    let limit = getrlimit(Resource::Fsize).current;
    limit.is_none_or(|limit| limit >= bytes)
}

/// What one run of a check may use.
///
/// It grows with the input and the policy and with nothing else, so that it is the same on every
/// machine.
#[derive(Clone, Copy)]
pub struct Budget {
    /// Roughly a count of WebAssembly instructions.
    pub fuel: u64,
    /// In bytes.
    pub memory: u64,
    pub time: Duration,
}

impl Budget {
    const BASE_FUEL: u64 = 10_000_000_000;
    const FUEL_PER_BYTE: u64 = 5_000;
    /// Settings may be rules, which have to be compiled.
    const FUEL_PER_SETTINGS_BYTE: u64 = 500_000;
    /// Each rule may look at all of the evidence. This many bytes of settings double its cost.
    const SETTINGS_BYTES_PER_PASS: u64 = 2_000;
    const BASE_MEMORY: u64 = 512 * MIB;
    const MEMORY_PER_BYTE: u64 = 16;
    /// All that 32-bit WebAssembly can address.
    const MOST_MEMORY: u64 = 4096 * MIB;
    const BASE_SECONDS: u64 = 120;
    const SECONDS_PER_MIB: u64 = 2;

    /// The budget for this many bytes of evidence and of settings, raised by the policy's `factor`.
    pub fn new(evidence: u64, settings: u64, factor: u32) -> Self {
        let passes = 1 + settings / Self::SETTINGS_BYTES_PER_PASS;
        let work = evidence.saturating_mul(passes);
        let fuel = work
            .saturating_mul(Self::FUEL_PER_BYTE)
            .saturating_add(settings * Self::FUEL_PER_SETTINGS_BYTE + Self::BASE_FUEL);
        let memory = Self::BASE_MEMORY + (evidence + settings) * Self::MEMORY_PER_BYTE;
        let seconds = Self::BASE_SECONDS + Self::SECONDS_PER_MIB * (work / MIB);
        let factor = u64::from(factor);
        Self {
            fuel: fuel.saturating_mul(factor),
            memory: memory.saturating_mul(factor).min(Self::MOST_MEMORY),
            time: Duration::from_secs(seconds.saturating_mul(factor)),
        }
    }
}

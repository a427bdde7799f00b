//! What the command line says about a run, besides its files.

use super::{Day, Delivery};

/// The flags `--commit`, `--stack`, `--exit-code` and `--today`, and the delivery that is followed.
#[derive(Clone, Default)]
pub struct RunFacts {
    /// In lower-case hex.
    pub commit: Option<String>,
    pub stack: Option<String>,
    pub exit_code: Option<i32>,
    pub delivery: Option<Delivery>,
    /// Only waivers read it.
    pub today: Option<Day>,
}

impl RunFacts {
    /// The name that a policy's patterns are matched with. One such as `dev/../prod` is not what a
    /// pattern takes it for, and so counts as none.
    pub fn scope(&self) -> Option<&str> {
        let name = self.stack.as_deref();
        name.filter(|name| !Self::is_roundabout(name))
    }

    pub fn is_roundabout(stack: &str) -> bool {
        stack.starts_with("./") || stack.split('/').any(|part| part == "..")
    }

    /// A check asks for the commit by listing this name among its inputs.
    pub const COMMIT: &str = "--commit";
    /// A check asks for the exit code by listing this name among its inputs.
    pub const EXIT_CODE: &str = "--exit-code";
}

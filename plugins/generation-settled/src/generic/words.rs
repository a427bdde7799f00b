//! What operators mean by the words in their conditions and phases.

/// The starts of words that report a failure.
const FAILING_STEMS: &[&str] = &[
    "fail",
    "err",
    "degraded",
    "stalled",
    "invalid",
    "unhealthy",
    "fallback",
    "rejected",
    "denied",
    "terminal",
    "conflict",
    "crash",
    "exception",
    "timeout",
    "timed",
    "exceeded",
    "abort",
    "broken",
    "fatal",
    "lost",
    "forbidden",
    "unrecoverable",
    "unable",
    "problem",
    "unsuccessful",
    "violat",
    "noncompliant",
    "faulted",
    "unsupported",
    "blocked",
    "misconfigur",
];
/// The starts of words that report a stop which only a person can end.
const HALTED_STEMS: &[&str] = &[
    "paus",
    "suspend",
    "hibernat",
    "stopped",
    "halted",
    "disabled",
    "inconclusive",
    "cancel",
    "unmanaged",
    "manual",
    "terminated",
    "deleted",
];
/// With `ing` added, these report work in progress. `Deploying` is busy, and `Deployed` is not.
const BUSY_STEMS: &[&str] = &[
    "disrupt",
    "reconcil",
    "progress",
    "updat",
    "upgrad",
    "issu",
    "pend",
    "provision",
    "creat",
    "delet",
    "terminat",
    "scal",
    "resiz",
    "install",
    "initializ",
    "start",
    "restart",
    "roll",
    "wait",
    "deploy",
    "sync",
    "migrat",
    "promot",
    "apply",
    "process",
    "recover",
    "remediat",
    "build",
    "expand",
    "inspect",
    "register",
    "prepar",
    "configur",
    "bootstrapp",
    "restor",
    "connect",
    "launch",
    "rebalanc",
    "finaliz",
    "replac",
    "modify",
    "import",
    "stopp",
];
/// Words that deny or weaken a good word beside them.
const UNSURE: &[&str] = &[
    "not",
    "no",
    "non",
    "unknown",
    "unavailable",
    "unready",
    "yellow",
    "partial",
    "partially",
    "progress",
    "outdated",
    "warning",
    "warn",
    "inactive",
    "missing",
    "out",
];
/// Words that report success.
const GOOD: &[&str] = &[
    "ready",
    "healthy",
    "running",
    "active",
    "available",
    "succeeded",
    "success",
    "successful",
    "successfully",
    "complete",
    "completed",
    "bound",
    "deployed",
    "established",
    "green",
    "ok",
    "synced",
    "valid",
    "provisioned",
    "installed",
    "reconciled",
    "applied",
    "compliant",
    "stable",
    "finished",
    "realized",
];

/// Phases that report success only as a whole, unlike in `AlreadyExists`.
const GOOD_ALONE: &[&str] = &[
    "enabled",
    "connected",
    "online",
    "operational",
    "exists",
    "at latest known",
    "up to date",
    "normal",
];

/// The lower-case words of `camelCase`, `SNAKE_CASE` or a sentence.
pub struct Words(Vec<String>);

impl Words {
    /// heck does not split between a leading number and a capital, so it would find no `error` in
    /// `503Error`. That is why the text is split here.
    pub fn of(text: &str) -> Self {
        let letters: Vec<char> = text.chars().collect();
        let mut spaced = String::new();
        for (position, letter) in letters.iter().enumerate() {
            if starts_word(&letters, position) {
                spaced.push(' ');
            }
            if letter.is_alphanumeric() {
                spaced.push(letter.to_ascii_lowercase());
            } else {
                spaced.push(' ');
            }
        }
        Self(spaced.split_whitespace().map(String::from).collect())
    }

    pub fn has(&self, words: &[&str]) -> bool {
        self.0.iter().any(|word| words.contains(&word.as_str()))
    }

    pub fn ends_with(&self, words: &[&str]) -> bool {
        let last = self.0.last();
        last.is_some_and(|word| words.contains(&word.as_str()))
    }

    /// Whether it is one of these phrases, and no more.
    pub fn is(&self, phrases: &[&str]) -> bool {
        phrases.contains(&self.to_string().as_str())
    }

    pub fn without(&self, words: &[&str]) -> Self {
        Self(
            self.0
                .iter()
                .filter(|word| !words.contains(&word.as_str()))
                .cloned()
                .collect(),
        )
    }

    /// `postgres` is within `postgresql`, as a key may shorten its kind's name.
    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().all(|word| {
            other
                .0
                .iter()
                .any(|whole| whole == word || word.len() > 4 && whole.starts_with(word))
        })
    }

    fn has_stem(&self, stems: &[&str]) -> bool {
        self.0
            .iter()
            .any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    }

    pub fn is_failing(&self) -> bool {
        // A failover is routine for a database, although the word starts like a failure.
        let names_failure = self.has_stem(FAILING_STEMS) && !self.has_stem(&["failover"]);
        names_failure || self.has(&["red"])
    }

    pub fn is_halted(&self) -> bool {
        self.has_stem(HALTED_STEMS)
    }

    pub fn is_busy(&self) -> bool {
        let mut stems = self.0.iter().filter_map(|word| word.strip_suffix("ing"));
        stems.any(|stem| BUSY_STEMS.contains(&stem)) || self.has(&["progress", "queued"])
    }

    pub fn is_unsure(&self) -> bool {
        self.has(UNSURE)
    }

    pub fn is_good(&self) -> bool {
        self.has(GOOD) && !self.is_unsure() || self.is(GOOD_ALONE)
    }

    /// Whether a part says that it is short of what was asked. Many are `Unknown` for good.
    pub fn is_lagging(&self) -> bool {
        let phrase = self.to_string();
        self.is(&["scale", "upgrade"])
            || self.has(&[
                "warn",
                "warning",
                "yellow",
                "unready",
                "unavailable",
                "outdated",
            ])
            || phrase.ends_with("out of sync")
            || phrase.ends_with("not ready")
    }
}

impl std::fmt::Display for Words {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0.join(" "))
    }
}

/// A capital starts a word if a small letter is beside it, which also splits `DNSReady` in two.
fn starts_word(letters: &[char], position: usize) -> bool {
    if !letters[position].is_uppercase() {
        return false;
    }
    let follows_small = position > 0 && letters[position - 1].is_lowercase();
    let next = letters.get(position + 1);
    follows_small || next.is_some_and(|next| next.is_lowercase())
}

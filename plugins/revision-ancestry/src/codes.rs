//! The codes of this check's findings.

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    Live,
    Untouched,
    Undone,
    NotLive,
    Syncing,
    NotHealthy,
    Failed,
    NeedsAPerson,
    NoCommit,
    AmbiguousSource,
    CannotTell,
    Masked,
    Missing,
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_documents_every_code() {
        shared::testing::assert_page_documents::<super::Code>(include_str!("../README.md"));
    }
}

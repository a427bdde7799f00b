//! The codes of this check's findings.

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    NotSettled,
    Failed,
    NeedsAPerson,
    UnreadableStatus,
    NotExamined,
    NotLive,
    Image,
    Coverage,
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

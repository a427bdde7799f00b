//! The codes of this check's findings.

/// The page explains each code, in this order.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    Request,
    BotCommits,
    Approved,
    NotCounted,
    NoApproval,
    ChangesRequested,
    SelfMerged,
    UnlistedAgent,
    SharedAccount,
    NoRequester,
    NoReason,
    SecretNeedsOwner,
    CannotTell,
    Masked,
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_documents_every_code() {
        shared::testing::assert_page_documents::<super::Code>(include_str!("../README.md"));
    }
}

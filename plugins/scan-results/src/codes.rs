//! The codes of the findings about a scan itself. What a scanner found has its rule as its code.

/// The page explains each code, in this order.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    NoRules,
    ScanFailed,
    ScanWarning,
    OtherCommit,
    Masked,
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_documents_every_code() {
        shared::testing::assert_page_documents::<super::Code>(include_str!("../README.md"));
    }
}

//! The codes of this check's findings, in the order of its page.

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    Kept,
    Unexpected,
    UnexpectedAttribute,
    WrongValue,
    Missing,
    TooMany,
    UnknownAction,
    Masked,
    NoIntent,
    Intent,
    DefaultFilled,
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_documents_every_code() {
        shared::testing::assert_page_documents::<super::Code>(include_str!("../README.md"));
    }
}

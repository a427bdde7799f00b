//! The codes of this check's own findings, in the order of its page. A finding from one of the
//! policy's rules has the rule's `id` as its code instead.

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    UnknownAction,
    NothingToJudge,
    Behaviour,
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_documents_every_code() {
        shared::testing::assert_page_documents::<super::Code>(include_str!("../README.md"));
    }
}

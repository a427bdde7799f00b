//! What the target of a reference is.

use mergeproof_sdk::Reference;

use crate::addresses;

/// A plan does not show what a local value holds, so it may lead to any resource or to none.
pub fn is_to_a_local(reference: &Reference) -> bool {
    let names = addresses::names(&reference.target);
    matches!(addresses::within_module(&names), ["local", _])
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("local.id" => true; "in the root module")]
    #[test_case("module.logs.local.id" => true; "in another module")]
    #[test_case("module.local.t.a" => false; "a module of that name")]
    fn a_target_is_a_local(target: &str) -> bool {
        is_to_a_local(&Reference {
            attribute: Vec::new(),
            target: target.into(),
        })
    }
}

//! What the target of a reference is.

use mergeproof_sdk::Reference;

use crate::addresses;

/// A plan does not show what a local value holds, so it may lead to any resource or to none.
pub fn is_to_a_local(reference: &Reference) -> bool {
    let names = addresses::names(&reference.target);
    matches!(addresses::within_module(&names), ["local", _])
}

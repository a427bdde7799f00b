//! Reads and writes the hidden places of an item.

use jaq_json::{Rc, Val};
use mergeproof_sdk::Step;

use crate::hidden::{Extent, Hidden};

/// Whether the place holds a secret's token and nothing else. An unknown value holds nothing.
pub fn is_whole_secret(item: &Val, hidden: &Hidden) -> bool {
    let mut value = item;
    for step in &hidden.path {
        let inner = match (step, value) {
            (Step::Key(key), Val::Obj(members)) => members.get(&Val::from(key.clone())),
            (Step::Index(index), Val::Arr(items)) => items.get(*index as usize),
            _ => None,
        };
        let Some(inner) = inner else {
            return false;
        };
        value = inner;
    }
    matches!(hidden.extent, Extent::Whole) && matches!(value, Val::TStr(_))
}

/// Puts a value in a hidden place. A map with masked keys only gains the members that it lacks.
pub fn put(item: &mut Val, hidden: &Hidden, value: Val) {
    let Some(place) = place_at(item, &hidden.path) else {
        return;
    };
    match (&hidden.extent, place, value) {
        (Extent::SomeKeys(_), Val::Obj(members), Val::Obj(guessed)) => {
            let members = Rc::make_mut(members);
            for (key, member) in Rc::unwrap_or_clone(guessed) {
                members.entry(key).or_insert(member);
            }
        }
        (_, place, value) => *place = value,
    }
}

/// The place for a value at `path`. A plan leaves unknown values out, so missing keys are added.
fn place_at<'a>(root: &'a mut Val, path: &[Step]) -> Option<&'a mut Val> {
    let mut place = root;
    for step in path {
        if matches!((step, &place), (Step::Key(_), Val::Null)) {
            *place = Val::Obj(Rc::default());
        }
        place = match (step, place) {
            (Step::Key(key), Val::Obj(members)) => {
                Rc::make_mut(members).entry(key.clone().into()).or_default()
            }
            (Step::Index(index), Val::Arr(items)) => {
                Rc::make_mut(items).get_mut(*index as usize)?
            }
            _ => return None,
        };
    }
    Some(place)
}

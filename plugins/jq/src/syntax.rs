//! Simple questions about a rule's syntax tree.

use jaq_core::load::parse::{BinaryOp, Term};
use jaq_core::load::{self, lex::StrPart};
use jaq_core::ops::Cmp;
use jaq_core::path::Part;

pub fn parse(code: &str) -> Option<Term<&str>> {
    load::parse(code, |parser| parser.term())
}

/// The type in a filter of the form `.type == "NAME" and …`, which is false for any other type.
pub fn required_type(code: &str) -> Option<&str> {
    let mut term = parse(code)?;
    while let Term::BinOp(left, BinaryOp::And, _) = term {
        term = *left;
    }
    let Term::BinOp(left, BinaryOp::Cmp(Cmp::Eq), right) = &term else {
        return None;
    };
    let Term::Path(head, path) = &**left else {
        return None;
    };
    let (Term::Id, [(Part::Index(key), _)]) = (&**head, &path.0[..]) else {
        return None;
    };
    if string_literal(key) != Some("type") {
        return None;
    }
    string_literal(right)
}

/// The text of a string with nothing computed or escaped in it.
pub fn string_literal<'a>(term: &Term<&'a str>) -> Option<&'a str> {
    let Term::Str(None, parts) = term else {
        return None;
    };
    match parts[..] {
        [StrPart::Str(text)] => Some(text),
        _ => None,
    }
}

/// The strings among the outputs of a term such as `"delete", "replace"`.
pub fn string_literals<'a>(term: &Term<&'a str>) -> Vec<&'a str> {
    match term {
        Term::BinOp(left, BinaryOp::Comma, right) => {
            [string_literals(left), string_literals(right)].concat()
        }
        _ => Vec::from_iter(string_literal(term)),
    }
}

//! Works out what a rule reads, by following the plan and its changes through the rule's code.
//!
//! This serves two ends. An item need hold only the fields that are read. And a name that no item
//! has is found on every branch, where a sample shows only that one branch can fire.
//!
//! Where a value goes somewhere that cannot be followed, as into `tojson`, all of it counts as read.

mod calls;

use std::collections::BTreeSet;

use jaq_core::load::lex::StrPart;
use jaq_core::load::parse::{BinaryOp, Def, Pattern, Term};
use jaq_core::ops::Math;
use jaq_core::path::Part;
use strum::VariantArray;

use crate::fields::{self, ChangeField, PlanField, Reads};
use crate::program::words;
use crate::shape::Shape;
use crate::syntax::{self, string_literal, string_literals};

#[derive(Default)]
pub struct Usage {
    /// The fields that the code names where it reads a plan or a change.
    named: Reads,
    reads_whole_plan: bool,
    reads_whole_change: bool,
    /// The words in the code.
    words: BTreeSet<String>,
    /// The variables that the code uses and does not bind, with their `$`.
    pub variables: BTreeSet<String>,
    /// The first field or action that does not exist.
    pub mistake: Option<String>,
}

type Code<'t> = &'t Term<&'t str>;

/// The names that are bound at a place in the code, the latest last.
type Scope<'t> = Vec<(&'t str, Binding<'t>)>;

#[derive(Clone)]
enum Binding<'t> {
    Variable(Shape),
    Filter(&'t Def<&'t str>),
    /// A filter that is being followed already, with the number of its arguments.
    Recursion(usize),
    /// A filter's argument, with the scope of the call.
    Argument(Code<'t>, Scope<'t>),
}

impl Usage {
    /// Notes what `code` reads of an input, and gives the shape of its outputs. The code must have
    /// compiled.
    pub fn of_code(&mut self, code: &str, input: &Shape) -> Shape {
        self.words.extend(words(code).map(String::from));
        match syntax::parse(code) {
            Some(term) => self.term(&term, input, &Scope::new()),
            None => self.lose(input),
        }
    }

    /// The fields that the code is known to read.
    pub fn named(&self) -> &Reads {
        &self.named
    }

    /// Whether the rule's answer could change with fields that it does not name.
    pub fn reads_anything_whole(&self) -> bool {
        self.reads_whole_plan || self.reads_whole_change
    }

    /// The fields to hand over.
    pub fn reads(&self) -> Reads {
        let mut reads = self.named.clone();
        if self.reads_whole_plan {
            reads.plan.extend(PlanField::VARIANTS);
        }
        if self.reads_anything_whole() {
            use ChangeField::{After, Before, Changed};
            reads.change.extend([Before, After, Changed]);
            let named = self
                .words
                .iter()
                .filter_map(|word| word.parse::<ChangeField>().ok());
            reads.change.extend(named);
        }
        reads
    }

    /// Gives up on following a value.
    fn lose(&mut self, shape: &Shape) -> Shape {
        match shape {
            Shape::Plan => self.reads_whole_plan = true,
            Shape::Change => self.reads_whole_change = true,
            Shape::Many(item) => return self.lose(item),
            _ => {}
        }
        Shape::Other
    }

    /// The shape of what is either one or the other.
    fn either(&mut self, first: Shape, second: Shape) -> Shape {
        match (first, second) {
            (Shape::Nothing, only) | (only, Shape::Nothing) => only,
            (Shape::Many(first), Shape::Many(second)) => self.either(*first, *second).many(),
            (first, second) if first == second => first,
            (first, second) => {
                self.lose(&first);
                self.lose(&second)
            }
        }
    }

    fn noted<T>(&mut self, result: Result<T, String>) -> Option<T> {
        if self.mistake.is_none() {
            self.mistake = result.as_ref().err().cloned();
        }
        result.ok()
    }

    fn field(&mut self, shape: Shape, name: &str) -> Shape {
        let found = match shape {
            Shape::Plan => fields::parse(name).map(|field| {
                self.named.plan.insert(field);
                Shape::of_plan_field(field)
            }),
            Shape::Change => fields::parse(name).map(|field| {
                self.named.change.insert(field);
                Shape::of_change_field(field)
            }),
            Shape::Code(code) => code.field(name),
            other => Ok(self.item(other)),
        };
        self.noted(found).unwrap_or(Shape::Other)
    }

    /// Any one item or member.
    fn item(&mut self, shape: Shape) -> Shape {
        match shape {
            Shape::Many(item) => *item,
            Shape::Nothing => Shape::Nothing,
            other => self.lose(&other),
        }
    }

    fn term<'t>(&mut self, term: Code<'t>, input: &Shape, scope: &Scope<'t>) -> Shape {
        match term {
            Term::Id => input.clone(),
            Term::Recurse => self.lose(input),
            Term::Num(_) => Shape::Other,
            Term::Str(_, parts) => self.string(parts, input, scope),
            Term::Arr(None) => Shape::Nothing.many(),
            Term::Arr(Some(items)) => self.term(items, input, scope).many(),
            Term::Obj(members) => self.object(members, input, scope),
            // An assignment may add any field.
            Term::BinOp(left, operator, right) if is_assignment(operator) => {
                self.consume(left, &Shape::Other, scope);
                self.consume(right, &Shape::Other, scope);
                self.lose(input)
            }
            Term::Neg(inner) => self.consume(inner, input, scope),
            Term::BinOp(left, operator, right) => {
                self.operation(left, operator, right, input, scope)
            }
            Term::Label(_, inner) => self.term(inner, input, scope),
            Term::Break(_) => Shape::Nothing,
            Term::Fold(_, source, pattern, steps) => {
                self.fold(source, pattern, steps, input, scope)
            }
            Term::TryCatch(tried, None) => self.term(tried, input, scope),
            Term::TryCatch(tried, Some(handler)) => {
                let tried = self.term(tried, input, scope);
                let handled = self.term(handler, &Shape::Other, scope);
                self.either(tried, handled)
            }
            Term::IfThenElse(branches, otherwise) => {
                let mut output = match otherwise {
                    Some(otherwise) => self.term(otherwise, input, scope),
                    None => input.clone(),
                };
                for (condition, consequence) in branches {
                    self.term(condition, input, scope);
                    let consequence = self.term(consequence, input, scope);
                    output = self.either(output, consequence);
                }
                output
            }
            Term::Def(definitions, body) => {
                let mut scope = scope.clone();
                scope.extend(definitions.iter().map(|it| (it.name, Binding::Filter(it))));
                self.term(body, input, &scope)
            }
            Term::Call(name, arguments) => self.call(name, arguments, input, scope),
            Term::Var(name) => self.variable(name, scope),
            Term::Path(head, path) => {
                let mut shape = self.term(head, input, scope);
                for (part, _) in &path.0 {
                    shape = self.step(shape, part, input, scope);
                }
                shape
            }
        }
    }

    /// Follows a term whose outputs are then read whole.
    fn consume<'t>(&mut self, term: Code<'t>, input: &Shape, scope: &Scope<'t>) -> Shape {
        let output = self.term(term, input, scope);
        self.lose(&output)
    }

    fn variable(&mut self, name: &str, scope: &Scope) -> Shape {
        if let Some((_, Binding::Variable(shape))) = scope.iter().rfind(|(own, _)| *own == name) {
            return shape.clone();
        }
        self.variables.insert(name.into());
        Shape::Other
    }

    fn string<'t>(
        &mut self,
        parts: &'t [StrPart<&'t str, Term<&'t str>>],
        input: &Shape,
        scope: &Scope<'t>,
    ) -> Shape {
        for part in parts {
            if let StrPart::Term(computed) = part {
                self.consume(computed, input, scope);
            }
        }
        Shape::Other
    }

    fn object<'t>(
        &mut self,
        members: &'t [(Term<&'t str>, Option<Term<&'t str>>)],
        input: &Shape,
        scope: &Scope<'t>,
    ) -> Shape {
        for (key, value) in members {
            match (key, value) {
                (_, Some(value)) => {
                    self.consume(key, input, scope);
                    self.consume(value, input, scope);
                }
                (Term::Var(_), None) => drop(self.consume(key, input, scope)),
                // `{type}` is short for `{type: .type}`.
                (_, None) => {
                    let value = self.index(input.clone(), key, input, scope);
                    self.lose(&value);
                }
            }
        }
        match members {
            [] => Shape::Nothing,
            _ => Shape::Other,
        }
    }

    fn step<'t>(
        &mut self,
        shape: Shape,
        part: &'t Part<Term<&'t str>>,
        input: &Shape,
        scope: &Scope<'t>,
    ) -> Shape {
        match part {
            Part::Index(key) => self.index(shape, key, input, scope),
            Part::Range(None, None) => self.item(shape),
            Part::Range(start, end) => {
                for bound in [start, end].into_iter().flatten() {
                    self.consume(bound, input, scope);
                }
                match shape {
                    Shape::Action => Shape::Other,
                    other => other,
                }
            }
        }
    }

    fn index<'t>(
        &mut self,
        shape: Shape,
        key: Code<'t>,
        input: &Shape,
        scope: &Scope<'t>,
    ) -> Shape {
        if let Some(name) = string_literal(key) {
            return self.field(shape, name);
        }
        self.consume(key, input, scope);
        self.item(shape)
    }

    fn operation<'t>(
        &mut self,
        left: Code<'t>,
        operator: &'t BinaryOp<&'t str>,
        right: Code<'t>,
        input: &Shape,
        scope: &Scope<'t>,
    ) -> Shape {
        let first = self.term(left, input, scope);
        match operator {
            BinaryOp::Pipe(None) => return self.term(right, &first, scope),
            BinaryOp::Pipe(Some(pattern)) => {
                let mut scope = scope.clone();
                self.bind(pattern, first, input, &mut scope);
                return self.term(right, input, &scope);
            }
            _ => {}
        }
        let second = self.term(right, input, scope);
        match (operator, &first, &second) {
            (BinaryOp::And | BinaryOp::Or, ..) => Shape::Other,
            (BinaryOp::Comma | BinaryOp::Alt, ..)
            | (BinaryOp::Math(Math::Add), Shape::Many(_), Shape::Many(_)) => {
                self.either(first, second)
            }
            (BinaryOp::Cmp(_), ..) => {
                self.compare(&first, right, &second);
                self.compare(&second, left, &first);
                Shape::Other
            }
            _ => {
                self.lose(&first);
                self.lose(&second)
            }
        }
    }

    /// Notes that a value of this shape is compared with the outputs of `other`.
    fn compare(&mut self, shape: &Shape, other: Code, other_shape: &Shape) {
        if *shape == Shape::Action {
            for word in string_literals(other) {
                self.noted(fields::check_action(word));
            }
        }
        if *other_shape != Shape::Nothing && *other_shape != Shape::Nothing.many() {
            self.lose(shape);
        }
    }

    fn bind<'t>(
        &mut self,
        pattern: &'t Pattern<&'t str>,
        shape: Shape,
        input: &Shape,
        scope: &mut Scope<'t>,
    ) {
        match pattern {
            Pattern::Var(name) => scope.push((name, Binding::Variable(shape))),
            Pattern::Arr(items) => {
                for pattern in items {
                    let item = self.item(shape.clone());
                    self.bind(pattern, item, input, scope);
                }
            }
            Pattern::Obj(members) => {
                for (key, pattern) in members {
                    let member = self.index(shape.clone(), key, input, scope);
                    self.bind(pattern, member, input, scope);
                }
            }
        }
    }

    /// `reduce` and `foreach`, whose state is not followed.
    fn fold<'t>(
        &mut self,
        source: Code<'t>,
        pattern: &'t Pattern<&'t str>,
        steps: &'t [Term<&'t str>],
        input: &Shape,
        scope: &Scope<'t>,
    ) -> Shape {
        let item = self.term(source, input, scope);
        let mut inner = scope.clone();
        self.bind(pattern, item, input, &mut inner);
        if let Some((start, updates)) = steps.split_first() {
            self.consume(start, input, scope);
            for update in updates {
                self.consume(update, &Shape::Other, &inner);
            }
        }
        Shape::Other
    }
}

fn is_assignment(operator: &BinaryOp<&str>) -> bool {
    use BinaryOp::{Assign, Update, UpdateAlt, UpdateMath};
    matches!(operator, Assign | Update | UpdateMath(_) | UpdateAlt)
}

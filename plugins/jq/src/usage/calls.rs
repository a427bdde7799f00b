//! Follows values through the filters that a rule defines, and the commonest of jq's own.

use jaq_core::load::parse::{Def, Term};

use super::{Binding, Scope, Usage};
use crate::shape::Shape;

type Arguments<'t> = &'t [Term<&'t str>];

impl Usage {
    pub(super) fn call<'t>(
        &mut self,
        name: &str,
        arguments: Arguments<'t>,
        input: &Shape,
        scope: &Scope<'t>,
    ) -> Shape {
        let is_called =
            |(own, binding): &(&str, Binding)| *own == name && binding.arity() == arguments.len();
        let Some(position) = scope.iter().rposition(is_called) else {
            return self.built_in(name, arguments, input, scope);
        };
        match &scope[position].1 {
            Binding::Filter(filter) => {
                let inner = self.scope_of_call(filter, position, arguments, input, scope);
                self.term(&filter.body, input, &inner)
            }
            Binding::Argument(code, scope_of_call) => self.term(code, input, scope_of_call),
            Binding::Variable(shape) => shape.clone(),
            Binding::Recursion(_) => self.opaque(arguments, input, scope),
        }
    }

    /// What is bound in the body of the filter at this position in the caller's scope.
    fn scope_of_call<'t>(
        &mut self,
        filter: &'t Def<&'t str>,
        position: usize,
        arguments: Arguments<'t>,
        input: &Shape,
        scope: &Scope<'t>,
    ) -> Scope<'t> {
        let mut inner = scope[..position].to_vec();
        inner.push((filter.name, Binding::Recursion(arguments.len())));
        for (&name, argument) in filter.args.iter().zip(arguments) {
            // A parameter `$a` can also be called as `a`.
            if let Some(bare) = name.strip_prefix('$') {
                let value = Binding::Variable(self.term(argument, input, scope));
                inner.extend([(bare, value.clone()), (name, value)]);
            } else {
                inner.push((name, Binding::Argument(argument, scope.clone())));
            }
        }
        inner
    }

    fn built_in<'t>(
        &mut self,
        name: &str,
        arguments: Arguments<'t>,
        input: &Shape,
        scope: &Scope<'t>,
    ) -> Shape {
        let is_list = matches!(input, Shape::Many(_));
        match (name, arguments) {
            ("empty" | "null", []) => Shape::Nothing,
            ("true" | "false" | "not" | "type", []) => Shape::Other,
            ("length" | "keys" | "any" | "all", []) if is_list => Shape::Other,
            ("values" | "objects" | "arrays" | "reverse", []) => input.clone(),
            ("first" | "last", []) => self.item(input.clone()),
            ("first" | "last", [items]) => self.term(items, input, scope),
            ("limit" | "nth", [count, items]) => {
                self.consume(count, input, scope);
                self.term(items, input, scope)
            }
            ("select", [condition]) => {
                self.term(condition, input, scope);
                input.clone()
            }
            ("isempty", [items]) => {
                self.term(items, input, scope);
                Shape::Other
            }
            ("any" | "all", [items, condition]) => {
                let item = self.term(items, input, scope);
                self.term(condition, &item, scope);
                Shape::Other
            }
            ("IN", [allowed]) => {
                let shape = self.term(allowed, input, scope);
                self.compare(input, allowed, &shape);
                self.lose(&shape)
            }
            ("IN", [items, allowed]) => {
                let item = self.term(items, input, scope);
                let shape = self.term(allowed, input, scope);
                self.compare(&item, allowed, &shape);
                self.lose(&shape)
            }
            ("recurse", [next]) if matches!(input, Shape::Code(_)) => {
                let next = self.term(next, input, scope);
                self.either(input.clone(), next)
            }
            (_, [each]) if is_list => self.over_items(name, each, input, scope),
            _ => self.opaque(arguments, input, scope),
        }
    }

    /// The filters that run their one argument on each item of a list.
    fn over_items<'t>(
        &mut self,
        name: &str,
        each: &'t Term<&'t str>,
        list: &Shape,
        scope: &Scope<'t>,
    ) -> Shape {
        let item = self.item(list.clone());
        let output = match name {
            "map" => return self.term(each, &item, scope).many(),
            "any" | "all" => Shape::Other,
            "sort_by" | "unique_by" => list.clone(),
            "group_by" => list.clone().many(),
            "min_by" | "max_by" => item.clone(),
            _ => return self.opaque(std::slice::from_ref(each), list, scope),
        };
        self.consume(each, &item, scope);
        output
    }

    /// A filter that may read all of its input, and run its arguments on any part of it.
    fn opaque<'t>(&mut self, arguments: Arguments<'t>, input: &Shape, scope: &Scope<'t>) -> Shape {
        for argument in arguments {
            self.consume(argument, &Shape::Other, scope);
        }
        self.lose(input)
    }
}

impl Binding<'_> {
    fn arity(&self) -> usize {
        match self {
            Self::Filter(filter) => filter.args.len(),
            Self::Recursion(arity) => *arity,
            Self::Variable(_) | Self::Argument(..) => 0,
        }
    }
}

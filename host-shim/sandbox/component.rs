//! A component that is ready to be called. Built-in checks are loaded like any other.

use anyhow::{Context, Result, anyhow, ensure};
use wasmtime::component::{HasSelf, Linker};

use super::bindings::{Check, CheckPre, types};
use super::call::{Call, call};
use super::imports::{Host, Trace, View};
use super::wasi::Clock;
use super::{Cache, Wasm, compile, convert, fit, to_anyhow, wasi};
use crate::model::{Description, Outcome, Problem};
use crate::support::limits::{self, Budget};

/// A compiled component whose imports and exports fit the interface.
pub struct Component {
    linked: CheckPre<Host>,
    pub imports: Vec<String>,
    pub exports: Vec<String>,
}

/// What came of calling a check.
pub struct Reply<T> {
    /// The outer error is the sandbox's, such as running out of fuel. The inner one is the check's
    /// own, such as a misspelt setting.
    pub answer: Result<Result<T, Problem>>,
    pub printed: String,
    pub trace: Trace,
}

impl Component {
    pub fn load(wasm: &Wasm, cache: Option<&Cache>) -> Result<Self> {
        let compiled = compile::compile(wasm, cache)?;
        let signature = compiled.component_type();
        let imports = signature.imports(compiled.engine());
        let imports: Vec<String> = imports.map(|(name, _)| name.into()).collect();
        let exports = signature.exports(compiled.engine());
        let exports: Vec<String> = exports.map(|(name, _)| name.into()).collect();
        fit::check_exports(&exports)?;
        fit::check_imports(&imports)?;
        let linked = link(&compiled, &imports)
            .map_err(to_anyhow)
            .context(fit::REBUILD)?;
        Ok(Self {
            linked,
            imports,
            exports,
        })
    }

    /// With settings, validates them and lists the evidence that they call for. With none,
    /// describes the check in general.
    ///
    /// `factor` is what the policy multiplies the check's budget by.
    pub fn describe(&self, settings: Option<String>, factor: u32) -> Reply<Description> {
        let budget = Budget::new(0, settings.as_ref().map_or(0, String::len) as u64, factor);
        let called = call(
            &self.linked,
            View::default(),
            budget,
            move |check, store| check.call_describe(store, settings.as_ref()),
        );
        let mut reply = Reply::new(called, convert::description);
        if let Ok(Ok(description)) = &mut reply.answer
            && let Err(error) = reply.trace.declared.add_to(description)
        {
            reply.answer = Err(error);
        }
        reply
    }

    pub fn run(&self, settings: String, view: View, factor: u32) -> Reply<Outcome> {
        let budget = Budget::new(view.evidence.size, settings.len() as u64, factor);
        let called = call(&self.linked, view, budget, move |check, store| {
            check.call_run(store, &settings)
        });
        let mut reply = Reply::new(called, convert::outcome);
        if let Ok(Ok(outcome)) = &reply.answer
            && let Err(error) = check_size(outcome)
        {
            reply.answer = Err(error);
        }
        reply
    }
}

impl<T> Reply<T> {
    fn new<W>(called: Call<Result<W, types::Problem>>, to_model: fn(W) -> T) -> Self {
        let (answer, trace) = match called.returned {
            Ok((answer, trace)) => (Ok(answer.map(to_model).map_err(convert::problem)), trace),
            Err(error) => (Err(error), Trace::default()),
        };
        Self {
            answer,
            printed: called.printed,
            trace,
        }
    }

    /// The answer, for a caller that has no policy or evidence in which to locate a problem.
    pub fn into_answer(self) -> Result<T> {
        self.answer?.map_err(|problem| anyhow!(problem.message))
    }
}

fn link(
    compiled: &wasmtime::component::Component,
    imports: &[String],
) -> wasmtime::Result<CheckPre<Host>> {
    let mut linker = Linker::new(compiled.engine());
    Check::add_to_linker::<_, HasSelf<_>>(&mut linker, |host| host)?;
    // Defining WASI takes time at start-up, and no built-in check imports it.
    if imports.iter().any(|import| import.starts_with("wasi:")) {
        wasi::add_to_linker(&mut linker, clock_for(imports))?;
    }
    CheckPre::new(linker.instantiate_pre(compiled)?)
}

fn clock_for(imports: &[String]) -> Clock {
    let is_first_interface =
        |import: &String| import.starts_with("mergeproof:check/") && import.contains("@1.0.");
    if imports.iter().any(is_first_interface) {
        Clock::Stopped
    } else {
        Clock::Counting
    }
}

fn check_size(outcome: &Outcome) -> Result<()> {
    ensure!(
        outcome.findings.len() + outcome.gaps.len() <= limits::FINDINGS,
        "the check gave more than the limit of {} findings",
        limits::FINDINGS
    );
    Ok(())
}

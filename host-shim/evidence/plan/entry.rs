//! What is kept of one change, and how the rest of it is fetched.

use std::borrow::Cow;
use std::ops::Range;

use anyhow::{Context, Result, bail};

use super::details::{Details, Differences, Sides};
use super::pulumi;
use super::terraform::Resource;
use crate::evidence::secrets::Secrets;
use crate::evidence::values::comparable;
use crate::model::{Change, Identity, Section};
use crate::support::files::Scanned;

pub struct Entry {
    pub section: Section,
    /// `None` for an unchanged Terraform resource. Most of a plan is those, and few checks ask.
    pub change: Option<Box<Change>>,
    pub body: Body,
}

/// Where a change's values are.
pub enum Body {
    /// The JSON of a Terraform resource that changes.
    Text(Box<[u8]>),
    /// The place in the file of any other Terraform resource.
    InFile(Range<u64>),
    Step(Box<pulumi::StepPlace>),
    /// An output or an invocation.
    Parsed(Box<Sides>),
    /// From a bundle, and so masked already.
    Saved(Box<(Identity, Details)>),
}

impl Entry {
    pub fn new(section: Section, change: Change, body: Body) -> Self {
        Self {
            section,
            change: Some(change.into()),
            body,
        }
    }

    pub fn fetch_change(&self, file: Option<&Scanned>) -> Result<Change> {
        Resource::parse(&self.resource_text(file)?)?.change(self.section)
    }

    pub fn identity(&self, file: Option<&Scanned>) -> Result<Identity> {
        let address = self.change.as_ref().map_or("", |change| &change.address);
        match &self.body {
            Body::Saved(saved) => Ok(saved.0.clone()),
            Body::Step(step) => Ok(step.identity(address)),
            Body::Parsed(_) => Ok(Identity {
                name: address.rsplit('.').next().unwrap_or_default().into(),
                ..Identity::default()
            }),
            Body::Text(_) | Body::InFile(_) => {
                Resource::parse(&self.resource_text(file)?)?.identity()
            }
        }
    }

    pub fn details(&self, file: Option<&Scanned>, secrets: &Secrets) -> Result<Details> {
        let sides = match &self.body {
            Body::Saved(saved) => return Ok(saved.1.clone()),
            Body::Parsed(sides) => Ok(Sides::clone(sides)),
            Body::Step(step) => step.sides(file.context(NO_FILE)?),
            Body::Text(_) | Body::InFile(_) => Resource::parse(&self.resource_text(file)?)?.sides(),
        };
        Ok(Details::new(self.named(sides)?, secrets))
    }

    /// The same paths as in [`Self::details`], mostly without parsing what stays the same.
    pub fn differences(&self, file: Option<&Scanned>, secrets: &Secrets) -> Result<Differences> {
        let Body::Text(text) = &self.body else {
            return self.details(file, secrets)?.differences();
        };
        let sides = self.named(Resource::parse(text)?.differing_sides(&[]))?;
        Differences::new(sides, secrets)
    }

    /// As [`Self::details`], though it may lack what stays the same and does not identify the object.
    pub fn edits(&self, file: Option<&Scanned>, secrets: &Secrets) -> Result<Details> {
        let Body::Text(text) = &self.body else {
            return self.details(file, secrets);
        };
        let identifying = [&comparable::IDENTITY[..], &["metadata"]].concat();
        let sides = self.named(Resource::parse(text)?.differing_sides(&identifying))?;
        Ok(Details::new(sides, secrets))
    }

    fn resource_text(&self, file: Option<&Scanned>) -> Result<Cow<'_, [u8]>> {
        match &self.body {
            Body::Text(text) => Ok(Cow::Borrowed(text)),
            Body::InFile(range) => {
                let text = file.context(NO_FILE)?.fetch(range.clone());
                Ok(Cow::Owned(text.map_err(unreadable)?))
            }
            _ => bail!("it is not a Terraform resource"),
        }
    }

    /// Puts the change's address in an error.
    fn named(&self, sides: Result<Sides>) -> Result<Sides> {
        match &self.change {
            Some(change) => sides.with_context(|| change.address.clone()),
            None => sides,
        }
    }
}

const NO_FILE: &str = "the plan's file is not at hand";

fn unreadable(error: anyhow::Error) -> anyhow::Error {
    error.context("the plan cannot be read again")
}

//! Reads each file as its input's kind, or says what it is instead.

use anyhow::{Context, Result, anyhow, bail};

use super::document::{self, Parsed};
use super::recognise::{self, Shape};
use super::{Evidence, Recorded, Source, intent, objects, plan, pulumi_update, state};
use crate::model::{Document, EvidenceDigest, EvidenceFile, Holds, Kind, RunFacts};
use crate::support::files::Content;
use crate::support::formats::{archive, text};
use crate::support::{digest, limits, parallel};

impl Evidence {
    /// `kind_of` says what an input of a given name has to be.
    pub fn read(
        sources: &[Source],
        kind_of: impl Fn(&str) -> Kind,
        facts: &RunFacts,
    ) -> Result<Self> {
        Self::read_with_records(sources, kind_of, |_, _| Ok(None), facts)
    }

    /// `open` gives the content of a file that is an earlier run's receipt or bundle.
    pub fn read_with_records(
        sources: &[Source],
        kind_of: impl Fn(&str) -> Kind,
        open: impl Fn(&Source, Kind) -> Result<Option<Recorded>>,
        facts: &RunFacts,
    ) -> Result<Self> {
        // The order of the flags must not change the report, or the secrets' ordinals.
        let mut sources: Vec<&Source> = sources.iter().collect();
        sources.sort_by_key(|source| &source.name);

        let mut evidence = Self::default();
        let mut first_error = None;
        for source in sources {
            let kind = kind_of(&source.name);
            let added =
                open(source, kind).and_then(|recorded| evidence.add(source, kind, recorded));
            // The other files are read even so, since the error may hold one of their secrets.
            if let Err(error) = added {
                first_error.get_or_insert(format!("{}: {error:#}", source.label));
            }
        }
        evidence.mask_copies(facts)?;
        match first_error {
            Some(error) => Err(anyhow!("{}", evidence.scrub(&error))),
            None => Ok(evidence),
        }
    }

    /// Reads files as plans, for a command that judges nothing.
    pub fn read_plans(sources: &[Source]) -> Result<Self> {
        Self::read(sources, |_| Kind::Plan, &RunFacts::default())
    }

    fn add(&mut self, source: &Source, kind: Kind, recorded: Option<Recorded>) -> Result<()> {
        let start = source.content.start(archive::SIGNATURE_BYTES)?;
        let is_plain = !archive::is_gzip(&start) && !text::is_utf_16(&start);
        let (sha256, holds) = if let Some(recorded) = recorded {
            let sha256 = digest::sha256(&source.content.whole()?);
            (sha256, self.add_recorded(source, kind, recorded)?)
        } else if matches!(kind, Kind::Plan | Kind::ReviewedPlan) && is_plain {
            refuse_archive(&start)?;
            self.size += source.content.size();
            (self.add_plans(source, &source.content)?, Holds::Plans)
        } else {
            let bytes = source.content.whole()?;
            let mut read = || self.add_bytes(source, kind, &bytes);
            let (sha256, holds) = if source.content.size() > limits::MIB {
                parallel::join(|| digest::sha256(&bytes), read)
            } else {
                (digest::sha256(&bytes), read())
            };
            (sha256, holds?)
        };
        self.digests.push(EvidenceDigest {
            name: source.name.clone(),
            sha256,
        });
        self.files.push(EvidenceFile {
            input: source.name.clone(),
            label: source.label.clone(),
            holds,
        });
        Ok(())
    }

    fn add_bytes(&mut self, source: &Source, kind: Kind, bytes: &[u8]) -> Result<Holds> {
        if archive::is_gzip(bytes) {
            return self.add_unpacked(source, kind, &archive::gunzip(bytes)?);
        }
        self.add_unpacked(source, kind, bytes)
    }

    fn add_unpacked(&mut self, source: &Source, kind: Kind, bytes: &[u8]) -> Result<Holds> {
        refuse_archive(&bytes[..bytes.len().min(archive::SIGNATURE_BYTES as usize)])?;
        self.size += bytes.len() as u64;

        let label = &source.label;
        let document = match kind {
            Kind::Plan | Kind::ReviewedPlan => {
                return self.add_plan_text(source, &text::decode(bytes)?);
            }
            Kind::Objects => return self.add_objects(source, &text::decode(bytes)?),
            Kind::State => state::read(label, &text::decode(bytes)?, &mut self.secrets)?,
            Kind::Intent => intent::read(label, &text::decode(bytes)?)?,
            Kind::Text => {
                let text = text::decode_lossy(bytes);
                match pulumi_update::as_log(&text, &mut self.secrets) {
                    Some(log) => document::log(label, log),
                    None => document::plain_text(label, text)?,
                }
            }
            Kind::Data | Kind::Any => {
                return self.add_anything(source, kind, text::decode_lossy(bytes));
            }
        };
        Ok(self.add_document(source, document))
    }

    /// Gives the digest of the content.
    fn add_plans(&mut self, source: &Source, content: &Content) -> Result<String> {
        let file = plan::read(content, self.files.len(), &mut self.secrets)?;
        let sha256 = file.scanned.sha256();
        self.plans.add(source, file);
        Ok(sha256)
    }

    fn add_plan_text(&mut self, source: &Source, text: &str) -> Result<Holds> {
        self.add_plans(source, &Vec::from(text).into())?;
        Ok(Holds::Plans)
    }

    fn add_objects(&mut self, source: &Source, text: &str) -> Result<Holds> {
        let file = objects::read(source, text, &mut self.secrets)
            .map_err(|error| recognise::instead_of(Kind::Objects, text).unwrap_or(error))?;
        let all_blank = self.object_inputs.entry(source.name.clone());
        *all_blank.or_insert(true) &= file.is_blank;
        if file.is_blank {
            return Ok(Holds::Nothing);
        }
        self.append_objects(file);
        Ok(Holds::Objects)
    }

    fn append_objects(&mut self, file: objects::File) {
        self.notes.extend(file.notes);
        for mut entry in file.objects {
            entry.object.id = self.objects.len() as u32;
            self.objects.push(entry);
        }
    }

    /// A plan or a state holds secrets, so it is read as what it is, or else refused.
    fn add_anything(&mut self, source: &Source, kind: Kind, text: String) -> Result<Holds> {
        let Parsed { values, shape } = document::parse(&text);
        match shape {
            Shape::Plan if kind == Kind::Any => return self.add_plan_text(source, &text),
            Shape::State if kind == Kind::Any => {
                let document = state::read(&source.label, &text, &mut self.secrets)?;
                return Ok(self.add_document(source, document));
            }
            Shape::Plan | Shape::State | Shape::PartOfPlanOrState | Shape::DamagedSecret => {
                bail!(shape.instead_of(kind))
            }
            Shape::Objects | Shape::Other => {}
        }
        if kind == Kind::Data {
            document::check_is_data(&text, &values)?;
        }

        // A check may read such a file either way.
        let objects = objects::read(source, &text, &mut self.secrets).ok();
        let document = document::masked(&source.label, text, values, &mut self.secrets);
        match (self.add_document(source, document), objects) {
            (Holds::Document, Some(file)) => {
                self.append_objects(file);
                Ok(Holds::DocumentOfObjects)
            }
            (holds, _) => Ok(holds),
        }
    }

    pub(super) fn add_document(&mut self, source: &Source, document: Document) -> Holds {
        let has_no_value = document.values.as_ref().is_ok_and(Vec::is_empty);
        let is_blank = document.text.trim().is_empty() || has_no_value;
        let documents = self.documents.entry(source.name.clone()).or_default();
        documents.push(document);
        if is_blank {
            Holds::Nothing
        } else {
            Holds::Document
        }
    }

    /// Runs once every secret is known. A change's values are masked later, when a check asks for
    /// them.
    fn mask_copies(&mut self, facts: &RunFacts) -> Result<()> {
        let flags = facts.commit.iter().chain(&facts.stack).map(String::as_str);
        let objects = self.objects.iter().flat_map(objects::names);
        let public = flags.chain(self.plans.addresses()).chain(objects);
        self.secrets.start_seeking(public);

        self.plans.finish(&self.secrets);
        for entry in &mut self.objects {
            document::mask_json(&mut entry.content, &mut entry.masked, &self.secrets)?;
        }
        for document in self.documents.values_mut().flatten() {
            document::mask_copies(document, &self.secrets).context(document.label.clone())?;
        }
        Ok(())
    }
}

fn refuse_archive(start: &[u8]) -> Result<()> {
    // The first entry's name starts at this byte of a zip file.
    const ENTRY_NAME: usize = 30;

    let is_binary_plan = start.starts_with(b"PK")
        && start
            .get(ENTRY_NAME..)
            .is_some_and(|name| name.starts_with(b"tfplan") && !name.starts_with(b"tfplan."));
    if is_binary_plan {
        bail!(plan::BINARY);
    }
    archive::refuse(start)
}

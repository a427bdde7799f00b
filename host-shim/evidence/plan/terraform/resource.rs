//! One entry of `resource_changes` or `resource_drift`, split into its parts as text.

use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use jiter::JiterResult;
use memchr::memmem;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::attributes;
use crate::evidence::plan::code::MarkedAttribute;
use crate::evidence::plan::details::Sides;
use crate::evidence::plan::entry::{Body, Entry};
use crate::evidence::plan::wrong_input;
use crate::evidence::secrets::marked;
use crate::evidence::values::{addresses, flagged, text_of};
use crate::model::{Action, Change, Identity, Path, Section, Step};
use crate::support::formats::cursor::Cursor;
use crate::support::formats::json;

/// A part's JSON, if the entry has it.
type Part<'a> = Option<&'a [u8]>;

#[derive(Default)]
pub struct Resource<'a> {
    whole: &'a [u8],
    has_repeated_key: bool,
    /// Terraform 0.15.4 to 1.0.0 leave it out of drift.
    address: Part<'a>,
    previous_address: Part<'a>,
    module_address: Part<'a>,
    mode: Part<'a>,
    resource_type: Part<'a>,
    name: Part<'a>,
    index: Part<'a>,
    provider_name: Part<'a>,
    deposed: Part<'a>,
    action_reason: Part<'a>,
    // These are inside `change`.
    actions: Part<'a>,
    before: Part<'a>,
    after: Part<'a>,
    after_unknown: Part<'a>,
    before_sensitive: Part<'a>,
    after_sensitive: Part<'a>,
    importing: Part<'a>,
    replace_paths: Part<'a>,
}

/// What the first reading keeps of a resource.
pub struct Read {
    pub entry: Entry,
    pub secrets: Vec<Value>,
    pub marked: Vec<MarkedAttribute>,
}

impl<'a> Resource<'a> {
    pub fn parse(text: &'a [u8]) -> Result<Self> {
        Self::scan(&mut Cursor::new(text)).map_err(|error| anyhow!("{error}"))
    }

    pub fn scan(cursor: &mut Cursor<'a>) -> JiterResult<Self> {
        let start = cursor.position();
        let mut resource = Self::default();
        let mut changes = 0;
        let mut next = cursor.jiter().next_object()?;
        while let Some(key) = next {
            if key == "change" {
                changes += 1;
                resource.scan_change(cursor)?;
            } else {
                let slot = resource.slot(key);
                resource.has_repeated_key |= fill(slot, cursor.value()?);
            }
            next = cursor.jiter().next_key()?;
        }
        resource.has_repeated_key |= changes > 1;
        resource.whole = cursor.since(start);
        Ok(resource)
    }

    fn scan_change(&mut self, cursor: &mut Cursor<'a>) -> JiterResult<()> {
        let mut next = cursor.jiter().next_object()?;
        while let Some(key) = next {
            let twin = match key {
                "after" => self.before,
                "after_sensitive" => self.before_sensitive,
                _ => None,
            };
            let slot = self.slot_in_change(key);
            self.has_repeated_key |= fill(slot, cursor.value_like(twin)?);
            next = cursor.jiter().next_key()?;
        }
        Ok(())
    }

    fn slot(&mut self, key: &str) -> Option<&mut Part<'a>> {
        Some(match key {
            "address" => &mut self.address,
            "previous_address" => &mut self.previous_address,
            "module_address" => &mut self.module_address,
            "mode" => &mut self.mode,
            "type" => &mut self.resource_type,
            "name" => &mut self.name,
            "index" => &mut self.index,
            "provider_name" => &mut self.provider_name,
            "deposed" => &mut self.deposed,
            "action_reason" => &mut self.action_reason,
            _ => return None,
        })
    }

    fn slot_in_change(&mut self, key: &str) -> Option<&mut Part<'a>> {
        Some(match key {
            "actions" => &mut self.actions,
            "before" => &mut self.before,
            "after" => &mut self.after,
            "after_unknown" => &mut self.after_unknown,
            "before_sensitive" => &mut self.before_sensitive,
            "after_sensitive" => &mut self.after_sensitive,
            "importing" => &mut self.importing,
            "replace_paths" => &mut self.replace_paths,
            _ => return None,
        })
    }

    /// `list` is the section of the list that it is in, and `offset` its place in the file.
    pub fn read(&self, list: Section, offset: u64) -> Result<Read> {
        if self.has_repeated_key {
            json::from_bytes(self.whole)?;
        }
        let mut entry = Entry {
            section: Section::Unchanged,
            change: None,
            body: Body::InFile(offset..offset + self.whole.len() as u64),
        };
        if list == Section::Drift || !self.is_plainly_unchanged() {
            let change = self.change(list)?;
            entry.section = section_of(&change, list);
            entry.change = Some(change.into());
        }
        if entry.section == Section::Changes {
            entry.body = Body::Text(self.whole.into());
        }
        let mut read = Read {
            entry,
            secrets: Vec::new(),
            marked: Vec::new(),
        };
        if self.may_hold_secrets()? {
            self.add_secrets(&mut read)
                .with_context(|| text_of(&value_of(self.address).unwrap_or_default()).to_owned())?;
        }
        Ok(read)
    }

    /// A short cut for most of a large plan. What it misses is found unchanged the long way.
    fn is_plainly_unchanged(&self) -> bool {
        let is_text = |part: Part| part.is_some_and(|json| json.starts_with(b"\""));
        self.actions == Some(br#"["no-op"]"#)
            && is_text(self.address)
            && is_text(self.resource_type)
            && self.importing.is_none()
            && self.previous_address.is_none()
            && self.deposed.is_none()
            && self.action_reason.is_none()
            && self.replace_paths.is_none()
    }

    fn add_secrets(&self, read: &mut Read) -> Result<()> {
        let mut sides = self.sides()?;
        read.secrets = sides.secrets();
        if let Some(change) = &mut read.entry.change {
            sides.stop_at_marks(&mut change.replace_paths);
        }
        let address: String = field(self.address, "address")?;
        for mark in &sides.marks {
            read.marked.push(MarkedAttribute {
                resource: addresses::without_keys(&address),
                attribute: mark.first().cloned(),
            });
        }
        Ok(())
    }

    pub fn change(&self, list: Section) -> Result<Change> {
        let address = match field::<Option<String>>(self.address, "address")? {
            Some(address) => address,
            None if list == Section::Drift => self.address_from_parts()?,
            None => return Err(anyhow!(wrong_input::NO_ADDRESS)),
        };
        let steps: Vec<String> = field(self.actions, "actions")?;
        ensure!(
            !steps.is_empty(),
            "{address} has no actions, so the plan is damaged; plan again"
        );
        let mut change = super::change(address, field(self.resource_type, "type")?, steps);
        // Old releases "delete" a data source that is no longer configured, which destroys nothing.
        if change.action == Action::Delete
            && value_of(self.mode)? == "data"
            && is_data_address(&change.address)
        {
            change.action = Action::Read;
        }
        change.reason = field(self.action_reason, "action_reason")?;
        change.previous_address = field(self.previous_address, "previous_address")?;
        change
            .previous_address
            .take_if(|previous| *previous == change.address);
        change.imported = !value_of(self.importing)?.is_null();
        change.deposed = field(self.deposed, "deposed")?;
        let replace_paths: Vec<Vec<Value>> = field(self.replace_paths, "replace_paths")?;
        change.replace_paths = replace_paths.iter().map(|steps| path_of(steps)).collect();
        Ok(change)
    }

    fn address_from_parts(&self) -> Result<String> {
        let identity = self.identity()?;
        let mut parts = vec![
            identity.module,
            field(self.resource_type, "type")?,
            identity.name,
        ];
        parts.retain(|part| !part.is_empty());
        let mut address = parts.join(".");
        if identity.index != "null" {
            address += &format!("[{}]", identity.index);
        }
        Ok(address)
    }

    pub fn identity(&self) -> Result<Identity> {
        let word = |part: Part| Ok::<_, anyhow::Error>(text_of(&value_of(part)?).to_owned());
        Ok(Identity {
            mode: word(self.mode)?,
            module: word(self.module_address)?,
            provider: word(self.provider_name)?,
            name: word(self.name)?,
            index: value_of(self.index)?.to_string(),
        })
    }

    /// The provider does not mark the data of a Kubernetes Secret that is given as a manifest.
    fn is_manifest(&self) -> Result<bool> {
        let Some(json) = self.resource_type else {
            return Ok(false);
        };
        Ok(json == br#""kubernetes_manifest""#
            || json.contains(&b'\\') && json::from_bytes(json)? == "kubernetes_manifest")
    }

    fn may_hold_secrets(&self) -> Result<bool> {
        Ok(may_flag(self.before_sensitive)
            || may_flag(self.after_sensitive)
            || self.is_manifest()?)
    }

    pub fn sides(&self) -> Result<Sides> {
        let mut sides = self.sides_with(value_of(self.before)?, value_of(self.after)?)?;
        sides.marks = flags(self.before_sensitive)?;
        sides.marks.extend(flags(self.after_sensitive)?);
        if self.is_manifest()? {
            sides.marks.extend(marked::find(&mut sides.before));
            sides.marks.extend(marked::find(&mut sides.after));
        }
        Ok(sides)
    }

    /// The sides, without the attributes whose text is the same in both, where those cannot matter.
    /// The attributes in `also` are kept either way.
    pub fn differing_sides(&self, also: &[&str]) -> Result<Sides> {
        if !self.may_hold_secrets()?
            && let (Some(before), Some(after)) = (self.before, self.after)
            && let Some([before, after]) = attributes::differing(before, after, also)
        {
            return self.sides_with(before, after);
        }
        self.sides()
    }

    fn sides_with(&self, before: Value, after: Value) -> Result<Sides> {
        let mut importing = value_of(self.importing)?;
        let import_id = match importing.get_mut("id") {
            Some(id) => id.take(),
            None => importing["identity"].clone(),
        };
        Ok(Sides {
            before,
            after,
            import_id,
            unknown: flags(self.after_unknown)?,
            ..Sides::default()
        })
    }
}

/// Keeps a value's text if there is a slot for it, and says whether that was full already.
fn fill<'a>(slot: Option<&mut Part<'a>>, text: &'a [u8]) -> bool {
    slot.is_some_and(|slot| slot.replace(text).is_some())
}

fn section_of(change: &Change, list: Section) -> Section {
    let is_quiet = matches!(change.action, Action::NoOp | Action::Read)
        && !change.imported
        && change.previous_address.is_none();
    if list == Section::Changes && is_quiet {
        return Section::Unchanged;
    }
    list
}

pub fn value_of(part: Part) -> Result<Value> {
    part.map_or(Ok(Value::Null), json::from_bytes)
}

/// A part that is missing or null reads as empty.
fn field<T: DeserializeOwned + Default>(part: Part, key: &str) -> Result<T> {
    let Some(json) = part else {
        return Ok(T::default());
    };
    // serde's own message would quote the value.
    let read: Option<Option<T>> = serde_json::from_slice(json).ok();
    let value = read.with_context(|| wrong_input::wrong_type(key))?;
    Ok(value.unwrap_or_default())
}

/// Whether a mirror such as `after_sensitive` is worth parsing.
pub fn may_flag(mirror: Part) -> bool {
    static TRUE: LazyLock<memmem::Finder> = LazyLock::new(|| memmem::Finder::new("true"));
    mirror.is_some_and(|json| TRUE.find(json).is_some())
}

fn flags(mirror: Part) -> Result<Vec<Path>> {
    if !may_flag(mirror) {
        return Ok(Vec::new());
    }
    Ok(flagged(value_of(mirror)?))
}

fn path_of(steps: &[Value]) -> Path {
    let step = |step: &Value| match step.as_u64().map(u32::try_from) {
        Some(Ok(index)) => Step::Index(index),
        _ => Step::Key(text_of(step).into()),
    };
    steps.iter().map(step).collect()
}

fn is_data_address(address: &str) -> bool {
    address.starts_with("data.") || address.contains(".data.")
}

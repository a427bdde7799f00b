//! JUnit XML: a case for each finding that is not a note, and one for each check that passed.

use std::collections::{HashMap, HashSet};
use std::io;

use quick_xml::events::{BytesDecl, BytesText, Event};

use super::rows::{self, Row};
use crate::model::{CheckReport, Report, Verdict};
use crate::support::escape;

type Writer = quick_xml::Writer<Vec<u8>>;

/// The element that says how a case ended. A warning is `skipped`, which is shown and does not
/// fail.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Ending {
    Failure,
    Error,
    Skipped,
}

impl Ending {
    fn of(row: &Row) -> Self {
        if !row.blocks {
            Self::Skipped
        } else if row.verdict == Verdict::Error {
            Self::Error
        } else {
            Self::Failure
        }
    }
}

pub fn render(report: &Report) -> String {
    let mut writer = Writer::new_with_indent(Vec::new(), ' ', 2);
    Suite::of(report)
        .write(&mut writer)
        .expect("writing to memory cannot fail");
    String::from_utf8(writer.into_inner()).expect("only text was written") + "\n"
}

struct Suite<'a> {
    flagged: Vec<Row<'a>>,
    passed: Vec<&'a CheckReport>,
}

impl<'a> Suite<'a> {
    fn of(report: &'a Report) -> Self {
        let flagged = rows::without_notes(report);
        let blocking = flagged.iter().filter(|row| row.blocks);
        let blocked: HashSet<_> = blocking.map(|row| (row.stack, row.check)).collect();
        let mut passed: Vec<&CheckReport> = report.checks.iter().collect();
        passed.retain(|check| !blocked.contains(&(check.stack.as_deref(), &check.id)));
        Self { flagged, passed }
    }

    fn count(&self, ending: Ending) -> usize {
        self.flagged
            .iter()
            .filter(|row| Ending::of(row) == ending)
            .count()
    }

    fn write(&self, writer: &mut Writer) -> io::Result<()> {
        let tests = (self.flagged.len() + self.passed.len()).to_string();
        let failures = self.count(Ending::Failure).to_string();
        let errors = self.count(Ending::Error).to_string();
        let skipped = self.count(Ending::Skipped).to_string();
        let totals = [
            ("name", "mergeproof"),
            ("tests", &tests),
            ("failures", &failures),
            ("errors", &errors),
            ("skipped", &skipped),
        ];

        writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        writer
            .create_element("testsuites")
            .with_attributes(totals)
            .write_inner_content(|writer| {
                writer
                    .create_element("testsuite")
                    .with_attributes(totals)
                    .write_inner_content(|writer| self.write_cases(writer))?;
                Ok(())
            })?;
        Ok(())
    }

    fn write_cases(&self, writer: &mut Writer) -> io::Result<()> {
        // GitLab drops a case whose name it has seen, so a repeated name gets a number.
        let mut times_seen: HashMap<(&str, String), usize> = HashMap::new();
        for row in &self.flagged {
            let mut name = format!("{} [{}]", row.place(), row.code);
            let times = times_seen.entry((row.check, name.clone())).or_default();
            *times += 1;
            if *times > 1 {
                name += &format!(" #{times}");
            }
            write_flagged_case(writer, row, &name)?;
        }
        for check in &self.passed {
            write_passed_case(writer, check)?;
        }
        Ok(())
    }
}

fn write_flagged_case(writer: &mut Writer, row: &Row, name: &str) -> io::Result<()> {
    let ending: &str = Ending::of(row).into();
    // XML 1.0 cannot hold control characters, even as references, so they are spelt out first.
    let message = escape::line(&format!("{}: {}", row.result(), row.full_message()));
    writer
        .create_element("testcase")
        .with_attribute(("classname", escape::line(row.check).as_str()))
        .with_attribute(("name", escape::line(name).as_str()))
        .write_inner_content(|writer| {
            writer
                .create_element(ending)
                .with_attribute(("message", message.as_str()))
                .write_text_content(BytesText::new(&message))?;
            Ok(())
        })?;
    Ok(())
}

fn write_passed_case(writer: &mut Writer, check: &CheckReport) -> io::Result<()> {
    let id = escape::line(&check.id);
    let name = match &check.stack {
        Some(stack) => format!("{}: {id}", escape::line(stack)),
        None => id.clone(),
    };
    writer
        .create_element("testcase")
        .with_attribute(("classname", id.as_str()))
        .with_attribute(("name", name.as_str()))
        .with_attribute(("assertions", check.examined.to_string().as_str()))
        .write_empty()?;
    Ok(())
}

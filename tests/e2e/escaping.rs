//! Text from a check or a flag stays text in every format. It never becomes a terminal's escape
//! sequence, a runner's command, a mention or markup.

use pulldown_cmark::{Event, Options, Parser, Tag};
use quick_xml::events::Event as XmlEvent;
use serde_json::json;
use test_case::test_case;

use crate::support::exit::FAIL;
use crate::support::{Ran, Scratch, misbehaving, plan, resource};

/// A report in which the finding and the stack's name are full of such text.
fn hostile_report(format: &str) -> Ran {
    let check = "mergeproof check --policy p.yaml --stack '<img src=x> [a](b)'";
    // Atlantis and Spacelift take the verdict from the output, so their formats always exit 0.
    let code = match format {
        "atlantis" | "spacelift" => 0,
        _ => FAIL,
    };
    Scratch::new()
        .write("p.yaml", misbehaving("escaping"))
        .run(&format!("{check} --format {format}"))
        .exits(code)
}

#[test_case("text", 0 ; "text")]
#[test_case("json", 0 ; "json")]
#[test_case("markdown", 0 ; "markdown")]
#[test_case("github", 1 ; "github has only its own annotation")]
#[test_case("atlantis", 0 ; "atlantis")]
#[test_case("spacelift", 0 ; "spacelift")]
#[test_case("sarif", 0 ; "sarif")]
#[test_case("junit", 0 ; "junit")]
fn no_control_character_or_runner_command_gets_through(format: &str, own_commands: usize) {
    let report = hostile_report(format)
        .hides("\x1b")
        .hides("\u{202e}")
        .hides("##[");
    let lines = report.out.lines();
    let commands: Vec<&str> = lines
        .filter(|line| line.trim_start().starts_with("::"))
        .collect();
    assert_eq!(commands.len(), own_commands, "{commands:?}");
}

#[test]
fn an_annotations_file_cannot_add_a_property() {
    hostile_report("github").says("file=e%2Cf%3A\\n,line=1::");
}

#[test]
fn atlantis_output_cannot_close_its_code_block() {
    hostile_report("atlantis").hides("`");
}

#[test]
fn json_keeps_the_text_exactly() {
    let report = hostile_report("json").json();
    let subject = &report["checks"][0]["findings"][0]["subject"];
    assert_eq!(subject, "::error::b\u{202e}");
}

/// Whether it is anything but text, code, and the few tags that the comment itself is made of.
fn is_foreign_markup(event: &Event) -> bool {
    let own = ["code", "br", "details", "details open", "summary"];
    match event {
        Event::Html(html) | Event::InlineHtml(html) => {
            let mut tags = html.split('<').skip(1);
            tags.any(|tag| !own.contains(&tag.trim_start_matches('/').split('>').next().unwrap()))
        }
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) => true,
        _ => false,
    }
}

#[test]
fn markdown_has_no_mention_html_or_link() {
    let markdown = hostile_report("markdown").hides("@d").out;
    let markup = Parser::new_ext(&markdown, Options::all()).find(is_foreign_markup);
    assert_eq!(markup, None);
}

#[test]
fn a_plans_values_cannot_leave_their_block_of_code() {
    let hostile = "x\n```\n</details><img src=x>\n<!-- mergeproof:state x -->\n::error::[a](b)";
    let after = json!({hostile: hostile, "list": [hostile]});
    let address = format!("t.a[{}]", json!(hostile));
    let markdown = Scratch::new()
        .write(
            "plan.json",
            plan(&[resource(&address, "delete create", json!({"after": after}))]),
        )
        .run("mergeproof check --plan '<img src=x>|`=plan.json' --format markdown")
        .hides("mergeproof: ")
        .says("img src")
        .out;
    let markup = Parser::new_ext(&markdown, Options::all()).find(is_foreign_markup);
    assert_eq!(markup, None, "{markdown}");
    assert!(
        !markdown.contains("\n<!--") && !markdown.contains("\n::"),
        "{markdown}"
    );
}

#[test]
fn junit_is_well_formed_and_has_only_its_own_elements() {
    let junit = hostile_report("junit").out;
    let mut reader = quick_xml::Reader::from_str(&junit);
    let mut elements = 0;
    loop {
        match reader.read_event().unwrap() {
            XmlEvent::Start(_) => elements += 1,
            XmlEvent::Eof => break,
            _ => {}
        }
    }
    assert_eq!(elements, 4, "{junit}");
}

//! Keeps the manual true. `BLESS=1 cargo test manual` rewrites the output in its `console` blocks.

use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use test_case::test_case;

use crate::support::exit::ERROR;
use crate::support::{Scratch, check_each, checkout_file, files_in, root};

/// The top-level pages, those in `docs`, and the README of each check and of the SDK.
fn pages() -> Vec<PathBuf> {
    let mut pages = vec![root().join("README.md"), root().join("CONTRIBUTING.md")];
    for path in files_in("docs") {
        if is_markdown(&path) {
            pages.push(path);
        }
    }
    for folder in files_in("plugins") {
        let readme = folder.join("README.md");
        if readme.exists() {
            pages.push(readme);
        }
    }
    pages
}

fn is_markdown(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "md")
}

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

/// The text from here to `end`, without its markup.
fn text_until(events: &mut Parser, end: TagEnd) -> String {
    let mut text = String::new();
    for event in events {
        match event {
            Event::Text(part) | Event::Code(part) => text += &part,
            Event::End(tag) if tag == end => break,
            _ => {}
        }
    }
    text
}

pub fn code_blocks(markdown: &str, language: &str) -> Vec<String> {
    let mut blocks = Vec::new();
    let mut events = parse(markdown);
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event
            && *info == *language
        {
            blocks.push(text_until(&mut events, TagEnd::CodeBlock));
        }
    }
    blocks
}

/// Runs the `$ ` lines of a `console` block, and gives the block as it should read.
fn transcript(scratch: &Scratch, block: &str) -> String {
    let mut transcript = String::new();
    for command in block.lines().filter_map(|line| line.strip_prefix("$ ")) {
        let output = scratch.run(&format!("{command} 2>&1")).out;
        transcript += &format!("$ {command}\n{output}");
    }
    transcript
}

#[test]
fn console_blocks_show_real_output() {
    let mut count = 0;
    check_each(&pages(), |path| {
        let mut page = checkout_file(path);
        // A page's blocks share a folder, since one may read what an earlier one wrote.
        let scratch = Scratch::new();
        scratch.ok("ln -s $ROOT/examples $ROOT/tests .");
        let mut stale = String::new();
        for block in code_blocks(&page, "console") {
            count += 1;
            let actual = transcript(&scratch, &block);
            if actual != block {
                stale += &format!("The page shows:\n{block}\nThe commands print:\n{actual}\n");
                page = page.replace(&block, &actual);
            }
        }
        if stale.is_empty() {
            return;
        }
        assert!(
            std::env::var_os("BLESS").is_some(),
            "{stale}If the commands are right, run `BLESS=1 cargo test manual`."
        );
        std::fs::write(path, page).unwrap();
    });
    assert!(count > 5, "only {count} blocks were found");
}

/// Whether a YAML block is a policy that needs no component from a file or a registry.
fn is_self_contained_policy(yaml: &str) -> bool {
    yaml.contains("\nchecks:") && !yaml.contains("oci://") && !yaml.contains(".wasm")
}

#[test]
fn policies_in_the_manual_load() {
    let mut policies = Vec::new();
    for page in pages() {
        for yaml in code_blocks(&checkout_file(&page), "yaml") {
            if is_self_contained_policy(&yaml) {
                policies.push((page.clone(), yaml));
            }
        }
    }
    assert!(policies.len() > 10, "only {} were found", policies.len());

    // With no evidence, a sound policy gets as far as asking for some. A faulty one is named.
    check_each(&policies, |(_page, policy)| {
        Scratch::new()
            .write("p.yaml", policy)
            .run("mergeproof check --policy p.yaml")
            .exits(ERROR)
            .says("this check needs")
            .hides("p.yaml");
    });
}

#[test]
fn the_manuals_tables_have_every_built_in_check() {
    let readme = checkout_file("README.md");
    let platforms = checkout_file("docs/platforms.md");
    let list = Scratch::new().ok("mergeproof list");
    // The checks come first, below a heading and down to an empty line.
    let lines = list.lines().skip(1).take_while(|line| !line.is_empty());
    let names: Vec<&str> = lines
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert!(names.contains(&"plan-deletes"), "{list}");
    check_each(&names, |name| {
        let link = format!("(plugins/{name}/README.md)");
        assert!(
            readme.contains(&link),
            "add {name} to the README's tables of checks"
        );
        assert!(
            platforms.contains(name),
            "add {name} to the table in docs/platforms.md"
        );
    });
}

/// The anchors that GitHub gives a page's headings. It numbers those that repeat.
fn anchors(markdown: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut events = parse(markdown);
    while let Some(event) = events.next() {
        let Event::Start(Tag::Heading { level, .. }) = event else {
            continue;
        };
        let slug = slug(&text_until(&mut events, TagEnd::Heading(level)));
        let mut anchor = slug.clone();
        let mut repeats = 0;
        while anchors.contains(&anchor) {
            repeats += 1;
            anchor = format!("{slug}-{repeats}");
        }
        anchors.push(anchor);
    }
    anchors
}

/// A heading in lower case, with hyphens for its spaces and without its punctuation.
fn slug(heading: &str) -> String {
    let mut slug = heading.to_lowercase().replace(' ', "-");
    slug.retain(|character| character.is_alphanumeric() || "-_".contains(character));
    slug
}

/// Whether a link on a page names a file that exists and, if it has an anchor, a heading in it.
fn leads_somewhere(page: &Path, link: &str) -> bool {
    if link.starts_with("https://") {
        return true;
    }
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = match file {
        "" => page.to_owned(),
        _ => page.with_file_name(file),
    };
    if !target.exists() {
        return false;
    }
    if anchor.is_empty() || !is_markdown(&target) {
        return true;
    }
    anchors(&checkout_file(target)).contains(&anchor.to_owned())
}

#[test]
fn links_lead_somewhere() {
    let mut count = 0;
    let mut broken = Vec::new();
    for page in pages() {
        for event in parse(&checkout_file(&page)) {
            let Event::Start(Tag::Link { dest_url, .. }) = event else {
                continue;
            };
            count += 1;
            if !leads_somewhere(&page, &dest_url) {
                broken.push(format!("{dest_url} in {}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these links are broken: {broken:#?}");
    assert!(count > 10, "only {count} links were found");
}

#[test_case("b.md" => true ; "a page")]
#[test_case("c.md" => false ; "an absent page")]
#[test_case("#here" => true ; "a heading on the same page")]
#[test_case("#limits" => false ; "a heading that is only on another page")]
#[test_case("b.md#the---repo-flag-explained" => true ; "a heading with code and punctuation")]
#[test_case("b.md#limits-1" => true ; "a repeated heading")]
#[test_case("b.md#limits-2" => false ; "one repeat too many")]
#[test_case("b.md#comment" => false ; "a comment in a code block")]
fn links_are_followed_as_github_follows_them(link: &str) -> bool {
    let other = "# The `--repo` flag, explained\n## Limits\n## Limits\n```sh\n# comment\n```\n";
    let scratch = Scratch::new();
    scratch.write("a.md", "# Here\n").write("b.md", other);
    leads_somewhere(&scratch.path().join("a.md"), link)
}

//! `mergeproof new`: writes a small working check that builds with nothing of ours published.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::output::print;
use crate::support::files;

const SDK_ARCHIVE: &[u8] = include_bytes!("../../plugins/dist/sdk.tar");

#[derive(clap::Args)]
pub struct New {
    /// The check's name, which is also its new folder
    name: PathBuf,
    /// The language to write it in
    #[arg(long, default_value = "rust")]
    lang: Language,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Language {
    Rust,
    Python,
    Js,
    Go,
}

/// A file of the new check. Its text may hold `{{name}}`, `{{crate}}` and `{{build}}`.
struct Template {
    path: &'static str,
    text: &'static str,
}

/// Embeds a file of `scaffold/`. Manifests there end in `.in`, because `cargo package` drops any
/// folder that has a `Cargo.toml`.
macro_rules! template {
    ($path:literal from $source:literal) => {
        Template {
            path: $path,
            text: include_str!(concat!("scaffold/", $source)),
        }
    };
}

const IN_EVERY_LANGUAGE: &[Template] = &[
    template!("README.md" from "README.md.in"),
    template!("policy.yaml" from "policy.yaml.in"),
    template!("policy.test.yaml" from "policy.test.yaml.in"),
    template!(".gitignore" from "gitignore.in"),
    template!("wit/check.wit" from "../../../wit/check.wit"),
];

impl Language {
    fn templates(self) -> &'static [Template] {
        match self {
            Self::Rust => &[
                template!("Cargo.toml" from "rust/Cargo.toml.in"),
                template!(".cargo/config.toml" from "rust/config.toml"),
                template!("src/lib.rs" from "rust/lib.rs"),
            ],
            Self::Python => &[
                template!("app.py" from "python/app.py"),
                template!("check.py" from "python/check.py"),
                template!("fake.py" from "python/fake.py"),
                template!("mergeproof.py" from "python/mergeproof.py"),
                template!("test_check.py" from "python/test_check.py"),
                template!("ruff.toml" from "python/ruff.toml"),
                template!("requirements.txt" from "python/requirements.txt"),
            ],
            Self::Js => &[
                template!("biome.json" from "js/biome.json"),
                template!("check.js" from "js/check.js"),
                template!("check.test.js" from "js/check.test.js"),
                template!("component.js" from "js/component.js"),
                template!("fake.js" from "js/fake.js"),
                template!("mergeproof.js" from "js/mergeproof.js"),
                template!("package.json" from "js/package.json.in"),
                template!("rolldown.config.js" from "js/rolldown.config.js"),
            ],
            Self::Go => &[
                template!("Makefile" from "go/Makefile.in"),
                template!("go.mod" from "go/go.mod"),
                template!("check.go" from "go/check.go"),
                template!("check_test.go" from "go/check_test.go"),
                template!("pack/main.go" from "go/pack/main.go"),
                template!("mergeproof/answers.go" from "go/mergeproof/answers.go"),
                template!("mergeproof/evidence.go" from "go/mergeproof/evidence.go"),
                template!("mergeproof/export.go" from "go/mergeproof/export.go"),
                template!("mergeproof/fake.go" from "go/mergeproof/fake.go"),
                template!("mergeproof/values.go" from "go/mergeproof/values.go"),
                template!("mergeproof/exports_wasip1.go" from "go/mergeproof/exports_wasip1.go"),
                template!("mergeproof/host_wasip1.go" from "go/mergeproof/host_wasip1.go"),
                template!("mergeproof/memory_wasip1.go" from "go/mergeproof/memory_wasip1.go"),
                template!("mergeproof/plans_wasip1.go" from "go/mergeproof/plans_wasip1.go"),
                template!("mergeproof/wire_wasip1.go" from "go/mergeproof/wire_wasip1.go"),
            ],
        }
    }

    /// The part of the README that says how to build it.
    fn build_instructions(self) -> &'static str {
        match self {
            Self::Rust => include_str!("scaffold/rust/build.md"),
            Self::Python => include_str!("scaffold/python/build.md"),
            Self::Js => include_str!("scaffold/js/build.md"),
            Self::Go => include_str!("scaffold/go/build.md"),
        }
    }
}

impl New {
    pub fn run(&self) -> Result<u8> {
        let folder = &self.name;
        let name = check_name(folder)?;
        ensure!(
            !folder.exists(),
            "{} already exists; choose another name",
            files::label(folder)
        );
        for template in IN_EVERY_LANGUAGE.iter().chain(self.lang.templates()) {
            let text = template
                .text
                .replace("{{build}}\n", self.lang.build_instructions())
                .replace("{{name}}", name)
                .replace("{{crate}}", &name.replace('-', "_"));
            files::write(&folder.join(template.path), text.as_bytes())?;
        }
        if self.lang == Language::Rust {
            unpack_sdk(&folder.join("vendor/mergeproof-sdk"))?;
        }
        print(&format!(
            "Made {0}. {0}/README.md says how to build and test it.\n",
            folder.display()
        ))
    }
}

fn check_name(folder: &Path) -> Result<&str> {
    let name = folder
        .file_name()
        .and_then(|name| name.to_str())
        .context("give the check a name, such as keep-buckets")?;
    let starts_with_a_letter = name.starts_with(|letter: char| letter.is_ascii_lowercase());
    let is_kebab_case = name
        .chars()
        .all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'));
    ensure!(
        starts_with_a_letter && is_kebab_case,
        "a check's name has lower-case letters, digits and hyphens, and starts with a letter"
    );
    Ok(name)
}

fn unpack_sdk(folder: &Path) -> Result<()> {
    for entry in tar::Archive::new(SDK_ARCHIVE).entries()? {
        let mut entry = entry?;
        let mut content = Vec::new();
        entry.read_to_end(&mut content)?;
        files::write(&folder.join(entry.path()?), &content)?;
    }
    Ok(())
}

/// Runs the Rust example of the SDK's page as a test.
#[cfg(doctest)]
#[doc = include_str!("../../docs/sdk.md")]
struct SdkPage;

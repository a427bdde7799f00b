//! The languages that can declare lifecycle options, in families that are read alike.

use crate::paths;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    /// Terraform and OpenTofu, with their tests and backend settings.
    Hcl,
    /// Any other `.hcl` file.
    Terragrunt,
    /// Terraform's JSON syntax.
    HclJson,
    /// Pulumi programs in Python or YAML.
    PythonOrYaml,
    /// Pulumi programs in TypeScript, JavaScript, Go, C#, F# or Java.
    CLike,
}

impl Language {
    /// `None` for a file that is not infrastructure code.
    pub fn of(path: &str) -> Option<Self> {
        let name = path.rsplit('/').next()?.to_lowercase();
        let (stem, extension) = name.rsplit_once('.')?;
        match extension {
            "tf" | "tofu" | "tfbackend" => Some(Self::Hcl),
            "hcl" if stem.ends_with(".tftest") || stem.ends_with(".tofutest") => Some(Self::Hcl),
            "hcl" => Some(Self::Terragrunt),
            _ if paths::is_backend_file(path) => Some(Self::Hcl),
            "json" if stem.ends_with(".tf") || stem.ends_with(".tofu") => Some(Self::HclJson),
            "py" => Some(Self::PythonOrYaml),
            "yaml" | "yml" if matches!(stem, "pulumi" | "main") => Some(Self::PythonOrYaml),
            "ts" | "mts" | "cts" | "js" | "mjs" | "cjs" => Some(Self::CLike),
            "go" | "cs" | "fs" | "java" => Some(Self::CLike),
            _ => None,
        }
    }

    /// Whether it is written in HCL's own syntax.
    pub fn is_hcl(self) -> bool {
        matches!(self, Self::Hcl | Self::Terragrunt)
    }

    pub fn is_pulumi(self) -> bool {
        matches!(self, Self::PythonOrYaml | Self::CLike)
    }

    /// Whether `#` starts a comment.
    pub fn has_hash_comments(self) -> bool {
        self.is_hcl() || self == Self::PythonOrYaml
    }

    /// Whether `//` and `/*` start comments.
    pub fn has_slash_comments(self) -> bool {
        self.is_hcl() || self == Self::CLike
    }

    /// Whether this character starts a string.
    pub fn is_quote(self, character: char) -> bool {
        match self {
            Self::Hcl | Self::Terragrunt => character == '"',
            _ => matches!(character, '"' | '\'' | '`'),
        }
    }
}

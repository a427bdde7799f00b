//! Ways in for the fuzz targets. They exist only with the `fuzzing` feature.
//!
//! An error is a fine answer to random bytes, so results are ignored. Only a panic is a fault.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::engine::{self, Policy};
use crate::evidence::{Evidence, Source};
use crate::model::{Kind, RunFacts};
use crate::remote::registry::Reference;
use crate::render::Format;

/// Reads bytes as the evidence of this name, and masks all of it.
pub fn evidence(name: &str, bytes: &[u8]) {
    if let Ok(evidence) = Evidence::read(
        &[Source::new(name, name, bytes.into())],
        Kind::of_name,
        &RunFacts::default(),
    ) {
        let _ = evidence.to_masked();
    }
}

/// Reads bytes as a plan, and holds the result to a plain reading by serde_json.
pub fn plan(bytes: &[u8]) {
    crate::evidence::oracle::compare(bytes);
}

/// Reads text as a policy, and as a reference to a component.
pub fn policy(text: &str) {
    let _ = Policy::parse("policy", text);
    let _ = text.parse::<Reference>();
}

/// Reads bytes as a bundle. Mutations rarely get past the checksum, so they are also read as the
/// content of a bundle whose header is sound.
pub fn bundle(bytes: &[u8]) {
    let _ = engine::bundle::unpack(bytes);

    let mut encoder = GzEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(bytes).expect("writing to memory");
    let gzipped = encoder.finish().expect("writing to memory");
    if let Ok(bundle) = engine::bundle::unpack(&engine::bundle::with_header(&gzipped)) {
        for case in &bundle.cases {
            let _ = case.evidence.to_masked();
        }
        for format in Format::ALL {
            bundle.report.render(format);
        }
    }
}

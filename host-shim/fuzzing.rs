//! Ways in for the fuzz targets. They exist only with the `fuzzing` feature.
//!
//! An error is a fine answer to random bytes, so results are ignored. Only a panic is a fault.

use std::io::Write;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::engine::receipt::{self, Expected, ReceiptFile};
use crate::engine::{self, Policy};
use crate::evidence::code::{Module, RemovedBlocks};
use crate::evidence::{Evidence, PullRequest, Source, ViewSize};
use crate::model::{Kind, RunFacts, Section, ShowValues};
use crate::remote::record::Record;
use crate::remote::registry::Reference;
use crate::render::{self, Format};

fn read(name: &str, bytes: &[u8]) -> Option<Evidence> {
    let sources = [Source::new(name, name, bytes.into())];
    Evidence::read(&sources, Kind::of_name, &RunFacts::default()).ok()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(bytes).expect("writing to memory");
    encoder.finish().expect("writing to memory")
}

/// Reads bytes as the evidence of this name, and masks all of it.
pub fn evidence(name: &str, bytes: &[u8]) {
    if let Some(evidence) = read(name, bytes) {
        let _ = evidence.to_masked();
    }
}

/// Reads bytes as a plan, and holds the result to a plain reading by serde_json.
pub fn plan(bytes: &[u8]) {
    crate::evidence::oracle::compare(bytes);
}

/// Reads bytes as a plan, and works out its view, fingerprint, masked code and references.
pub fn view(bytes: &[u8]) {
    let Some(evidence) = read("plan", bytes) else {
        return;
    };
    evidence.view(ShowValues::Safe, ViewSize::REPORT);
    let _ = evidence.fingerprint();
    if let Ok(code) = evidence.code("plan", 0) {
        for change in evidence.plans.held("plan", Section::Changes) {
            code.references(&change.address);
        }
    }
}

/// Reads text as Terraform code in both of its syntaxes, and as a diff of such code.
pub fn code(text: &str) {
    for file in ["main.tf", "main.tf.json"] {
        Module::default().add_file(Path::new(file), text, Path::new("stack"));
    }
    if let Some(evidence) = read("diff", text.as_bytes()) {
        RemovedBlocks::in_diffs(&evidence.documents("diff"));
    }
}

/// Reads text as a pull request's record and as the state inside one, as a pull request with its
/// comments, and as a receipt.
pub fn record(text: &str) {
    let state = BASE64_STANDARD.encode(gzip(text.as_bytes()));
    let around_state = format!("<!-- mergeproof:record 2 -->\n<!-- mergeproof:state {state} -->");
    for comment in [text, &around_state] {
        if let Ok(record) = Record::from_comment(comment) {
            record.label();
            let _ = record.to_comment(4000);
        }
    }
    if let Some(evidence) = read(PullRequest::EVIDENCE, text.as_bytes()) {
        let _ = PullRequest::read(&evidence);
    }
    let expected = Expected {
        commit: None,
        stack: None,
        phases: Vec::new(),
    };
    if let Ok(file) = ReceiptFile::parse(text.as_bytes())
        && let Ok(verification) = receipt::verify(vec![("file".into(), file)], &[], &expected)
    {
        render::story::render(&verification);
    }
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

    if let Ok(bundle) = engine::bundle::unpack(&engine::bundle::with_header(&gzip(bytes))) {
        for case in &bundle.cases {
            let _ = case.evidence.to_masked();
        }
        for format in Format::ALL {
            bundle.report.render(format);
        }
    }
}

/// Reads text as a lock file, a manifest, a key and a signature. Mutations never get past a
/// signature, so it is also read as the payload of a sound one in each layout.
pub fn signature(text: &str) {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use p256::pkcs8::{EncodePrivateKey, LineEnding};

    use crate::engine::receipt::Key;
    use crate::remote::registry::{Release, Signature, component_digest};
    use crate::remote::resolve::LockFile;

    let secret = p256::SecretKey::from_slice(&[1; 32]).expect("a valid scalar");
    let pem = secret.to_pkcs8_pem(LineEnding::LF).expect("a valid key");
    let key = Key::from_pem(&pem).expect("a valid key");
    let bytes = text.as_bytes();
    let _ = Key::from_public_pem(text);
    let _ = Release::of(bytes);
    let _ = component_digest(bytes);

    let sealed = key.seal(bytes).expect("a private key");
    let mut signatures = vec![
        Signature::Bundle(text.into()),
        Signature::Bundle(String::from_utf8(sealed).expect("JSON")),
        Signature::SimpleSigning {
            payload: text.into(),
            signature: BASE64_STANDARD.encode(key.sign(bytes).expect("a private key")),
        },
    ];
    if let Ok(lock) = LockFile::parse("lock", bytes) {
        for pin in lock.components.into_values() {
            let _ = (pin.reference(), pin.version());
            signatures.extend(pin.signatures.into_iter().map(|proof| proof.signature));
        }
    }
    for signature in signatures {
        signature.holds("0", &key);
    }
}

//! The forms that a diff can take, and what is not a whole diff.

use mergeproof_sdk::testing::Fake;
use test_case::test_case;

use super::{answer, diff, header_only};

#[test_case("x", "rename from notes.txt\nrename to main.tf", "cannot-tell:0"; "renamed into code")]
#[test_case(
    "main.tf", "Binary files a/main.tf and b/main.tf differ", "cannot-tell:0"; "binary code"
)]
#[test_case("logo.png", "Binary files a/logo.png and b/logo.png differ", ""; "a picture")]
#[test_case("main.tf", "new file mode 100644\nindex 0000000..e69de29", ""; "an empty new file")]
#[test_case("main.tf", "new file mode 100644\nindex 0000000..1234567", "error"; "content cut off")]
#[test_case("main.tf", "", "error"; "header cut off")]
#[test_case(
    "main.tf", "new file mode 100644\nBinary files /dev/null and b/main.tf differ", "cannot-tell:0";
    "new binary code"
)]
#[test_case(
    "Pulumi.prod.yaml", "deleted file mode 100644", "stack-deleted:0";
    "an empty stack goes"
)]
fn a_file_without_hunks(path: &str, header: &str, expected: &str) {
    assert_eq!(answer(&header_only(path, header)), expected);
}

#[test]
fn spaces_at_the_ends_of_lines_hide_nothing() {
    let padded = diff("a.tf", "+ignore_changes = all").replace('\n', "  \n");
    assert_eq!(answer(&padded), "ignore-changes:10");
}

#[test]
fn a_quoted_path_is_decoded() {
    let path = r"\056github/workflows/\303\251";
    let text = format!("diff --git \"a/{path}\" \"b/{path}\"\nnew mode 100755\n");
    assert_eq!(answer(&text), "protected-path:1");
}

#[test]
fn a_diff_of_two_folders_is_read() {
    let text = "--- old/gate/policy.yaml\t2026\n+++ new/gate/policy.yaml\t2026\n\
                @@ -1 +1 @@\n-a\n\\ No newline at end of file\n+b\n";
    assert_eq!(answer(text), "protected-path:1");
}

#[test]
fn content_cannot_pose_as_a_header() {
    let text = diff("notes.txt", "--- a/CODEOWNERS|+++ b/CODEOWNERS");
    assert_eq!(answer(&text), "");
}

#[test]
fn a_coloured_diff_is_read() {
    let text = format!("\x1b[1m{}", diff("CODEOWNERS", "+\x1b[32ma"));
    assert_eq!(answer(&text), "protected-path:10");
}

fn whole() -> String {
    diff("a.tf", " a|+b| c")
}

#[test_case(""; "nothing")]
#[test_case("fatal: bad revision"; "an error from git")]
#[test_case(whole().trim_end_matches(" c\n"); "a hunk that is cut off")]
#[test_case(&(whole() + "+ignore_changes = all\n"); "a hunk that is too long")]
#[test_case("--- a/x\n+++ b/x\n"; "a file with no hunk")]
#[test_case("diff --cc a.tf\n"; "a combined diff")]
#[test_case(&(whole() + "fatal: unable to read 1234567\n"); "git stops after a file")]
#[test_case(&(whole() + "error: cannot run a\n"); "git fails after a file")]
fn what_is_not_a_whole_diff_is_an_error(text: &str) {
    assert_eq!(answer(text), "error");
}

#[test_case("\n", 0; "a whole line")]
#[test_case("", 1; "the middle of a line")]
fn each_file_is_counted_in_a_diff_that_ends_in(end: &str, gaps: usize) {
    let text = diff("b.tf", "+a") + whole().trim_end() + end;
    let fake = Fake::default().document("diff", text);
    let outcome = crate::check(&Default::default(), &fake.into()).unwrap();
    assert_eq!((outcome.examined, outcome.gaps.len()), (2, gaps));
}

#[test_case("gate/policy.yaml", "gate/policy.yaml", "protected-path:1"; "without prefixes")]
#[test_case("/dev/null", "gate/policy.yaml", "protected-path:1"; "new and without a prefix")]
#[test_case("/dev/null", r#""b/\147ate/policy.yaml""#, "protected-path:1"; "in octal")]
#[test_case("/dev/null", "b/other/gate/policy.yaml", ""; "in another folder")]
#[test_case("/dev/null", "b/hush", "cannot-tell:0"; "new and masked")]
fn a_file_is_named(old: &str, new: &str, expected: &str) {
    let text = format!("--- {old}\n+++ {new}\n@@ -0,0 +1 @@\n+a\n");
    assert_eq!(answer(&text), expected);
}

const INTENT: &str = ".mergeproof/intents/1.yaml";

#[test_case(INTENT, "1970", "-0,0 +1 @@\n+a", ""; "an added file")]
#[test_case(INTENT, "2026", "-0,0 +1 @@\n+a", "intent-edited:1"; "a file that was empty")]
#[test_case(INTENT, "1970", "-1 +1 @@\n-a\n+b", "intent-edited:1"; "a file with no real date")]
#[test_case("terragrunt.hcl", "2026", "-1 +0,0 @@\n-a", ""; "a file that is emptied")]
#[test_case("terragrunt.hcl", "1970", "-1 +1 @@\n-a\n+b", ""; "a unit with no real date")]
fn a_comparison_of_folders_shows(path: &str, year: &str, hunk: &str, expected: &str) {
    let file = format!("{path}\t{year}-01-01 00:00:00");
    let text = format!("--- old/{file}\n+++ new/{file}\n@@ {hunk}\n");
    assert_eq!(answer(&text), expected);
}

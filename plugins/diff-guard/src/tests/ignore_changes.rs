//! Ignoring more is found, and a change of layout is not.

use test_case::test_case;

use super::{added, answer, deleted, diff, edited};

#[test_case("+ignore_changes = [size]", "ignore-changes:10"; "a new list")]
#[test_case(
    "-ignore_changes = [size]|+ignore_changes = all", "ignore-changes:10"; "a list becomes all"
)]
#[test_case(" ignore_changes = [|   size,|+  name,| ]", "ignore-changes:12"; "a new entry")]
#[test_case(
    "   size,|   tags[\"a\"],|+  name,| ]", "ignore-changes:12"; "a list that starts above the hunk"
)]
#[test_case(
    "   size,|+  name,|   ami,", "ignore-changes:11"; "a list that starts and ends out of sight"
)]
#[test_case(
    "-ignore_changes = [tags[\"a\"]]|+ignore_changes = [tags]", "ignore-changes:10";
    "a key becomes its map"
)]
#[test_case("-/*| ignore_changes = [size]|-*/", "ignore-changes:10"; "a comment is opened up")]
#[test_case(
    "   rm /tmp/*| EOT|+ignore_changes = [size]", "ignore-changes:12";
    "a hunk that starts in a heredoc"
)]
#[test_case(
    "+x = \"${f(\"#\")}\" /* c */ ignore_changes = [size]", "ignore-changes:10";
    "after an interpolation and a comment"
)]
#[test_case(
    " resource \"t\" \"a\" {|-ignore_changes = [a]| resource \"t\" \"b\" {|+ignore_changes = [a]",
    "ignore-changes:12";
    "moved to another resource"
)]
#[test_case("+x = 4 / 2|+ignore_changes = [a]", "ignore-changes:11"; "after a division")]
#[test_case("+x = y <|+ignore_changes = [a]", "ignore-changes:11"; "after a comparison")]
#[test_case(
    "-ignore_changes = [a]|+ignore_changes = [a, a.b]", "ignore-changes:10"; "a key beside its map"
)]
#[test_case("+x = <<EOT|+a|+EOT|+ignore_changes = [a]", "ignore-changes:13"; "after a heredoc")]
#[test_case("+x = \"$${#\" ignore_changes = [a]", "ignore-changes:10"; "after a literal brace")]
#[test_case(
    "+x = \"${f({}, \"#\")}\" ignore_changes = [a]", "ignore-changes:10"; "after nested braces"
)]
#[test_case(
    "   tags.a,|+  instance_type,| ]", "ignore-changes:11"; "a name with an underscore and no list"
)]
fn ignoring_more_in_hcl_is_found(body: &str, expected: &str) {
    assert_eq!(answer(&diff("a.tf", body)), expected);
}

#[test_case(
    "-ignore_changes = [tags]|+ignore_changes = [tags[\"a\"]]"; "a map becomes one of its keys"
)]
#[test_case("-ignore_changes = all|+ignore_changes = [size]"; "all becomes a list")]
#[test_case(
    "-ignore_changes = [\"a\", b]|+ignore_changes = [|+  b, # why|+  a,|+]";
    "reordered and reformatted"
)]
#[test_case("-ignore_changes = [a, b]|+ignore_changes = [a]"; "an entry is removed")]
#[test_case(
    "+# ignore_changes = [a]|+// ignore_changes = [a]|+/*|+ignore_changes = [a]|+*/"; "in comments"
)]
#[test_case("+x = \"ignore_changes = [a]\"|+y = <<-EOT|+ignore_changes = [a]|+EOT"; "in strings")]
#[test_case("   aws_vpc.a,|+  aws_vpc.b,| ]"; "a list of resources")]
#[test_case("   var.a,|+  \"b\",| ]"; "a list of values")]
#[test_case("   k,|+  v,| )"; "arguments of a call")]
#[test_case(
    "-resource \"t\" \"a\" {|+resource \"t\" \"b\" {| ignore_changes = [a]";
    "the resource is renamed"
)]
#[test_case(
    " resource \"t\" \"a\" {|-ignore_changes = [a]|+dynamic \"x\" \"y\" {|+ignore_changes = [a]";
    "after a block that is no resource"
)]
#[test_case("+contents = <<EOT|+a|+ignore_changes = [a]|+EOT"; "further down a heredoc")]
#[test_case("   \"a\",|+  \"b\",| ]"; "a list of strings")]
#[test_case("   80,|+  443,| ]"; "a list of numbers")]
fn ignoring_no_more_in_hcl_passes(body: &str) {
    assert_eq!(answer(&diff("a.tf", body)), "");
}

#[test_case("a.tf.json", "+\"ignore_changes\": [\"a\"]", "ignore-changes:10"; "terraform json")]
#[test_case(
    "index.ts", " { ignoreChanges: [|   'a',|+  'b',| ] }", "ignore-changes:12"; "typescript"
)]
#[test_case("main.go", "+pulumi.IgnoreChanges([]string{\"a\"}))", "ignore-changes:10"; "go")]
#[test_case(
    "__main__.py", "+opts=ResourceOptions(ignore_changes=names)", "ignore-changes:10";
    "a variable in python"
)]
#[test_case("Pulumi.yaml", " ignoreChanges:|   - a|+  - b| other: c", "ignore-changes:12"; "yaml")]
#[test_case(
    "index.ts", "-ignoreChanges: ['a']|+ignoreChanges: ['a', ...more]", "ignore-changes:10";
    "a spread"
)]
#[test_case(
    "a.py",
    "+opts.ignore_changes += ['a']|+opts.ignore_changes.append('b')",
    "ignore-changes:10 ignore-changes:11";
    "added to in place"
)]
#[test_case(
    "a.py", "+x = y <<z|+ignore_changes=['a']", "ignore-changes:11"; "after a shift in python"
)]
#[test_case("a.ts", "+f(this.#a, { ignoreChanges: ['a'] })", "ignore-changes:10"; "after a hash")]
#[test_case("a.py", "+f(4 // 2, ignore_changes=['a'])", "ignore-changes:10"; "after two slashes")]
#[test_case(
    "a.ts", r#"+f("\"//", { ignoreChanges: ['a'] })"#, "ignore-changes:10";
    "after an escape"
)]
#[test_case("a.ts", "+f('{//', { ignoreChanges: ['a'] })", "ignore-changes:10"; "after a brace")]
#[test_case(
    "a.ts", "+f(`${a}//`, { ignoreChanges: ['a'] })", "ignore-changes:10"; "after an interpolation"
)]
#[test_case("a.py", " \"\"\"|+ignore_changes=['a']", "ignore-changes:11"; "after a docstring")]
#[test_case(
    "Pulumi.yaml", " ignoreChanges:|   - tags[\"a\"]|+  - size", "ignore-changes:12";
    "beside a string in yaml"
)]
#[test_case(
    "Pulumi.yaml", " ignoreChanges:|-  - tags[\"a\"]|+  - tags", "ignore-changes:11";
    "a key becomes its map in yaml"
)]
fn ignoring_more_in_other_languages_is_found(path: &str, body: &str, expected: &str) {
    assert_eq!(answer(&diff(path, body)), expected);
}

#[test_case(
    "index.ts", "-{ ignoreChanges: ['a'] }|+{ ignoreChanges: [\"a\"] } // ignoreChanges: ['b']";
    "other quotes and a comment in typescript"
)]
#[test_case(
    "__main__.py", "+\"\"\"Never use|+ignore_changes=['a']|+\"\"\""; "in a python docstring"
)]
#[test_case(
    "a.py", "-ignore_changes=names|+ignore_changes=names|+other()";
    "the same variable before a new statement"
)]
#[test_case("README.md", "+ignore_changes = [size]"; "in documentation")]
#[test_case("a.py", "+# ignore_changes=['a']"; "a comment in python")]
#[test_case("a.ts", "+/*|+TODO|+ignoreChanges: ['a']|+*/"; "a block comment in typescript")]
#[test_case("package.json", "+\"ignoreChanges\": [\"a\"]"; "other json")]
#[test_case("a.py", "+names = ignore_changes + ['a']"; "a list that is only read")]
#[test_case("a.py", "+opts.ignore_changes.remove('a')"; "a list that shrinks")]
#[test_case("Pulumi.yaml", " ignoreChanges:|   - 'a'|-  - b|+  - 'b'"; "quoted in yaml")]
fn ignoring_no_more_in_other_languages_passes(path: &str, body: &str) {
    assert_eq!(answer(&diff(path, body)), "");
}

#[test_case("a.tf", "+/*|+TODO|+ignore_changes = [a]|+*/"; "a comment")]
#[test_case("a.py", " \"\"\"|+ignore_changes=['a']| \"\"\""; "a docstring")]
fn the_top_of_a_file_shows_what_is_inside(path: &str, body: &str) {
    assert_eq!(answer(&edited(path, body)), "");
}

#[test_case("size", ""; "as it is")]
#[test_case("name", "ignore-changes:2"; "and ignores something else")]
fn a_block_moves_to_another_folder(entry: &str, expected: &str) {
    let block = |entry: &str| format!("resource t a {{|ignore_changes = [{entry}]|}}");
    let text = deleted("a.tf", &block("size")) + &added("m/a.tf", &block(entry));
    assert_eq!(answer(&text), expected);
}

//! Reads Pulumi's names as Terraform's, so that one catalogue serves both tools.
//!
//! Most Pulumi providers are generated from Terraform's, and their names are derived by rule.

use heck::ToSnakeCase;

/// A camel-case name as Terraform spells it: `IAMBinding` becomes `iam_binding`.
///
/// Any other text is returned as it is. Converting it would drop its punctuation, which could make
/// two keys equal, or turn the token for a masked secret into an ordinary word.
pub fn snake_case(name: &str) -> String {
    let is_camel_case =
        name.contains(char::is_uppercase) && name.chars().all(char::is_alphanumeric);
    if is_camel_case {
        name.to_snake_case()
    } else {
        name.to_owned()
    }
}

/// Whether `key` is Terraform's `attribute`, in either tool's spelling.
///
/// Pulumi writes attributes in camel case, and gives lists a plural: Terraform's `inline_policy`
/// is its `inlinePolicies`. CloudFormation starts with a capital, which is understood too.
pub fn is_attribute(key: &str, attribute: &str) -> bool {
    // This runs for many pairs on every update, so most must be told apart without allocating.
    let first_letter = |name: &str| name.bytes().next().map(|byte| byte.to_ascii_lowercase());
    if first_letter(key) != first_letter(attribute) {
        return false;
    }
    if key == attribute {
        return true;
    }
    if key.contains(char::is_uppercase) {
        is_same_or_plural(&snake_case(key), attribute)
    } else {
        is_same_or_plural(key, attribute)
    }
}

fn is_same_or_plural(word: &str, singular: &str) -> bool {
    if let Some(stem) = singular.strip_suffix('y')
        && word.strip_suffix("ies") == Some(stem)
    {
        return true;
    }
    matches!(word.strip_prefix(singular), Some("" | "s" | "es"))
}

/// The names that Terraform is likely to have for a Pulumi type such as `aws:s3/bucket:Bucket`.
/// There are none for a type that is not Pulumi's.
pub fn terraform_types(pulumi_type: &str) -> Vec<String> {
    let parts: Vec<&str> = pulumi_type.split(':').collect();
    let [package, module_path, type_name] = parts[..] else {
        return Vec::new();
    };
    let module = terraform_module(module_path);
    if package == "pulumi" && module == "providers" {
        // Terraform's providers are not resources, so all of Pulumi's share one made-up name.
        return vec!["pulumi_provider".to_owned()];
    }
    let provider = terraform_provider(package);
    let name = snake_case(type_name.trim_end_matches("V2"));
    let name = name.strip_prefix(&format!("{provider}_")).unwrap_or(&name);

    let mut types = vec![format!("{provider}_{module}_{name}")];
    if may_omit_module(provider, module) {
        types.push(format!("{provider}_{name}"));
    }
    types
}

fn terraform_provider(package: &str) -> &str {
    match package {
        "gcp" | "google-native" => "google",
        "azure" | "azure-native" => "azurerm",
        "aws-native" => "aws",
        "confluentcloud" => "confluent",
        other => other,
    }
}

fn terraform_module(module_path: &str) -> &str {
    match module_path.split('/').next().unwrap_or_default() {
        "projects" => "project",
        other => other,
    }
}

/// Whether Terraform's name may lack the module, as `aws_instance` lacks `ec2`.
///
/// Where it may not, the short name belongs to another type: `aws:connect/instance:Instance` is
/// not an `aws_instance`.
fn may_omit_module(provider: &str, module: &str) -> bool {
    match provider {
        "google" => false,
        "aws" => matches!(module, "ec2" | "vpc"),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    #[test_case("deletionProtection" => "deletion_protection"; "an attribute")]
    #[test_case("IAMBinding" => "iam_binding"; "an acronym")]
    #[test_case("ipv6CidrBlocks" => "ipv6_cidr_blocks"; "a digit")]
    #[test_case("from_port" => "from_port"; "a terraform name")]
    #[test_case("Key(sensitive 1)" => "Key(sensitive 1)"; "a masked key")]
    fn snake_case(name: &str) -> String {
        super::snake_case(name)
    }

    #[test_case("route", "route" => true; "the same name")]
    #[test_case("routes", "route" => true; "a plural in s")]
    #[test_case("aliases", "alias" => true; "a plural in es")]
    #[test_case("inlinePolicies", "inline_policy" => true; "a plural in ies")]
    #[test_case("routeTable", "route" => false; "a longer name")]
    fn is_attribute(key: &str, attribute: &str) -> bool {
        super::is_attribute(key, attribute)
    }

    #[test_case("aws:s3/bucketV2:BucketV2" => "aws_s3_bucket"; "a second version")]
    #[test_case("aws:ec2/vpc:Vpc" => "aws_ec2_vpc aws_vpc"; "a module that may be omitted")]
    #[test_case("gcp:projects/iAMMember:IAMMember" => "google_project_iam_member"; "google")]
    #[test_case("pulumi:providers:aws" => "pulumi_provider"; "a provider")]
    #[test_case("aws_vpc" => ""; "a terraform type")]
    fn terraform_types(pulumi_type: &str) -> String {
        super::terraform_types(pulumi_type).join(" ")
    }

    #[test]
    fn a_stack_is_no_provider() {
        let types = super::terraform_types("pulumi:pulumi:Stack");
        assert!(!types.contains(&"pulumi_provider".to_owned()));
    }
}

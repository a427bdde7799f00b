//! A small stack that the real Terraform can apply, with no provider to download.

use std::path::Path;

use super::Scratch;

/// The value of a sensitive variable.
pub const PASSWORD: &str = "kq83-Zt7vw-19xbd-Pq4";

/// The stack's code. `TF_VAR_replicas` overrides `replicas`.
pub fn code(state: &Path, replicas: u32, image: &str) -> String {
    let state = state.display();
    format!(
        r#"terraform {{
  backend "local" {{ path = "{state}" }}
}}
variable "replicas" {{
  type    = number
  default = {replicas}
}}
variable "password" {{
  sensitive = true
  default   = "{PASSWORD}"
}}
resource "terraform_data" "network" {{ input = "10.0.0.0/16" }}
resource "terraform_data" "login" {{ input = var.password }}
resource "terraform_data" "app" {{
  input = {{ replicas = var.replicas, image = "{image}" }}
}}
"#
    )
}

/// Applies the stack with its 2 replicas.
pub fn applied() -> Scratch {
    let scratch = Scratch::new();
    let state = scratch.path().join("state.tfstate");
    scratch.write("main.tf", code(&state, 2, "app:1"));
    scratch.steps(&["terraform init", "terraform apply -auto-approve"]);
    scratch
}

/// Plans into `file` and `plan.json`, with a variable that only this command line has.
pub fn plan_replicas(scratch: &Scratch, replicas: u32, file: &str) {
    scratch.steps(&[
        &format!("terraform plan -var replicas={replicas} -out={file}"),
        &format!("terraform show -json {file} >plan.json"),
    ]);
}

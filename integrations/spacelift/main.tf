terraform {
  required_providers {
    spacelift = {
      source = "spacelift-io/spacelift"
    }
  }
}

locals {
  labels = ["autoattach:${var.label}"]
  hook   = "sh /mnt/workspace/mergeproof/hook.sh"

  # These settings go in a mounted file, because a pull request's .spacelift/config.yml could
  # override environment variables.
  settings = <<-EOT
    tool='${var.tool}'
    put_receipt='${replace(var.receipts.put, "'", "'\\''")}'
    get_receipt='${replace(var.receipts.get, "'", "'\\''")}'
    export MERGEPROOF_VERSION='${var.release.version}'
    export MERGEPROOF_SHA256='${var.release.sha256}'
    export MERGEPROOF_DOWNLOAD_URL='${var.release.download_url}'
  EOT

  plan_policy = replace(
    replace(file("${path.module}/plan.rego"), "hold_failures := false", "hold_failures := ${var.hold_failures}"),
    "warn_on_proposed_runs := true", "warn_on_proposed_runs := ${var.warn_on_proposed_runs}"
  )

  files = {
    "hook.sh"     = file("${path.module}/hook.sh")
    "install.sh"  = file("${path.module}/../../install.sh")
    "policy.yaml" = coalesce(var.policy, file("${path.module}/../../policies/protect-data-and-traffic.yaml"))
    "settings.sh" = local.settings
  }
}

resource "spacelift_context" "mergeproof" {
  name        = var.name
  space_id    = var.space_id
  labels      = local.labels
  after_plan  = ["${local.hook} after-plan"]
  after_apply = var.follow_up ? ["${local.hook} after-apply"] : []
}

resource "spacelift_mounted_file" "mergeproof" {
  for_each      = local.files
  context_id    = spacelift_context.mergeproof.id
  relative_path = "mergeproof/${each.key}"
  content       = base64encode(each.value)
  write_only    = false
}

resource "spacelift_policy" "mergeproof" {
  name        = var.name
  space_id    = var.space_id
  labels      = local.labels
  type        = "PLAN"
  engine_type = "REGO_V1"
  body        = local.plan_policy
}

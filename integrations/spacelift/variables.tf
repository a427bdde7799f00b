variable "label" {
  description = "Stacks with this label get the gate."
  type        = string
  default     = "mergeproof"
}

variable "name" {
  description = "The name of the context and of the plan policy."
  type        = string
  default     = "mergeproof"
}

variable "space_id" {
  description = "The space that holds them."
  type        = string
  default     = "root"
}

variable "policy" {
  description = "The text of a mergeproof policy. The default is protect-data-and-traffic."
  type        = string
  default     = null
}

variable "tool" {
  description = "What the stacks plan with."
  type        = string
  default     = "terraform"

  validation {
    condition     = contains(["terraform", "tofu"], var.tool)
    error_message = "The tool is terraform or tofu."
  }
}

variable "hold_failures" {
  description = "Whether a tracked run that fails is held for a person instead of denied. Its proposed run then only warns."
  type        = bool
  default     = false
}

variable "warn_on_proposed_runs" {
  description = "Whether a proposed run that passes shows warnings. With an approval policy, any warning holds such a run."
  type        = bool
  default     = true
}

variable "follow_up" {
  description = "Whether a run fails if a new plan after its apply is not empty."
  type        = bool
  default     = false
}

variable "release" {
  description = "A release to download when the runner image has no mergeproof. It is used only with its sha256."
  type = object({
    version      = optional(string, "1.1.0")
    sha256       = optional(string, "")
    download_url = optional(string, "")
  })
  default = {}
}

variable "receipts" {
  description = "Two shell commands that store and fetch the receipt named $1, on standard input and output. With them, a tracked run must match the plan of its pull request."
  type = object({
    put = string
    get = string
  })
  default = { put = "", get = "" }
}

family: alternatives
level: warning
needs: local-step

summary: A provisioner checks Terraform's own values, too late to stop the apply.
why: |
  A provisioner runs during the apply, so the plan looks fine and other resources change before the check
  fails. A `validation` or `precondition` rejects the plan, before anything is written.
reports: |
  A create-time `local-exec` that only compares Terraform values, prints and fails: a test such as `[
  "${var.stage}" = production ]`, or an `exit 1` that `count`, `for_each` or a conditional switches on.
silent: |
  Checks that need an outside tool, a file or the caller's environment, and provisioners with `on_failure =
  continue`. A resource whose own `precondition` looks at the same values.
remedy: |
  Put a `validation` block in the variable, or a `precondition` on the resource that depends on the value.
  For the resource's own attributes, use a `postcondition`.
bad: |
  variable "replicas" {
    type = number
  }

  resource "terraform_data" "quorum" {
    triggers_replace = [var.replicas]

    provisioner "local-exec" {
      command = "[ ${var.replicas} -ge 3 ]" # expect
    }
  }
good: |
  variable "replicas" {
    type = number

    validation {
      condition     = var.replicas >= 3
      error_message = "A quorum needs three replicas."
    }
  }
proof: tests/proofs/test_alternatives.py::test_only_a_validation_stops_before_anything_changes

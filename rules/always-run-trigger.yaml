family: triggers
level: warning
opt-in: true

summary: A trigger changes on every plan, so no plan is ever empty.
why: |
  The resource is replaced on every apply, along with whatever follows its `id`. Drift detection with
  `plan -detailed-exitcode` always fires, and reviewers learn to skim the plan. Some steps are meant to run
  every time, which is why this rule is off until selected.
reports: |
  `timestamp()`, `uuid()`, `plantimestamp()` or `bcrypt()` in the triggers of a `null_resource` or
  `terraform_data`, also through locals.
silent: |
  A variable decides whether the call is used, the trigger is in `ignore_changes`, or `formatdate()` rounds
  `plantimestamp()` to a minute or more.
remedy: |
  Trigger on the values and files that the step depends on. To run it on demand, apply with `-replace`.
proof: tests/proofs/test_triggers.py::test_a_timestamp_trigger_leaves_no_plan_empty
bad: |
  variable "release" {
    type = string
  }

  resource "terraform_data" "publish" {
    triggers_replace = timestamp() # expect

    provisioner "local-exec" {
      command = "ledgerctl publish ${var.release}"
    }
  }
good: |
  variable "release" {
    type = string
  }

  resource "terraform_data" "publish" {
    triggers_replace = var.release

    provisioner "local-exec" {
      command = "ledgerctl publish ${var.release}"
    }
  }

family: validity
level: warning
fix: safe

summary: A keyword is in quotes.
why: |
  `when` and `on_failure` take bare keywords. The quoted form is deprecated, and adds a warning to every
  plan.
reports: |
  A quoted value of `when` or `on_failure`.
silent: |
  JSON files, and modules written for Terraform 0.11.
remedy: |
  Remove the quotes. The fix is safe.
bad: |
  resource "terraform_data" "member" {
    provisioner "local-exec" {
      when    = "destroy" # expect
      command = "fleetctl retire ${self.id}"
    }
  }
good: |
  resource "terraform_data" "member" {
    provisioner "local-exec" {
      when    = destroy
      command = "fleetctl retire ${self.id}"
    }
  }
proof: tests/proofs/test_validity.py::test_safe_fixes_change_no_plan_and_no_command

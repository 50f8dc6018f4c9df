family: triggers
level: warning
needs: destroy-step

summary: A secret in the triggers makes its rotation run the destroy provisioner.
why: |
  A destroy provisioner can read only `self`, so credentials often end up in the triggers. Every trigger
  also replaces the resource when it changes. Rotating a token then runs the teardown against something
  that was meant to stay.
reports: |
  A secret, hashed or not, in the triggers of a `null_resource` or `terraform_data` that has a destroy
  provisioner. It is a note when that only prints, or copies or removes single files where Terraform runs. So it is
  when the secret is part of a `templatefile()` or `yamlencode()`, whose changes are meant to be rolled out, or
  is only a host or an id that is marked sensitive.
silent: |
  That key is in `ignore_changes`, the secret is only tested in a condition, or the trigger takes another
  field of a collection that also holds a secret.
remedy: |
  Put the key in `ignore_changes`, which replaces nothing. `self` then keeps the first value, so if old
  credentials get revoked, have the destroy step read the current one from its own environment.

  On a `terraform_data` whose triggers are an object, write `triggers_replace.token`: there
  `triggers_replace["token"]` ignores every key. An entry that also holds other inputs must be split first.
proof: tests/proofs/test_triggers.py::test_rotating_a_secret_runs_the_teardown_unless_its_key_is_ignored
bad: |
  variable "api_token" {
    type      = string
    sensitive = true
  }

  resource "terraform_data" "tenant" {
    triggers_replace = {
      name  = "ledger"
      token = var.api_token # expect
    }

    provisioner "local-exec" {
      when    = destroy
      command = "ledgerctl delete-tenant ${self.triggers_replace.name}"

      environment = {
        LEDGER_TOKEN = self.triggers_replace.token
      }
    }
  }
good: |
  variable "api_token" {
    type      = string
    sensitive = true
  }

  resource "terraform_data" "tenant" {
    triggers_replace = {
      name  = "ledger"
      token = var.api_token
    }

    provisioner "local-exec" {
      when    = destroy
      command = "ledgerctl delete-tenant ${self.triggers_replace.name}"

      environment = {
        LEDGER_TOKEN = self.triggers_replace.token
      }
    }

    lifecycle {
      ignore_changes = [triggers_replace.token]
    }
  }

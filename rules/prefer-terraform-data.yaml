family: alternatives
level: warning
fix: safe
needs: carrier

summary: A `null_resource` does what the built-in `terraform_data` does without a provider.
why: |
  `null_resource` needs the `hashicorp/null` provider, which every `init` downloads and every lock file
  pins, and its triggers hold strings only. Terraform 1.4 and every OpenTofu release have `terraform_data`
  built in.

  Renaming the type by hand is risky. Without a `moved` block the provisioners run again. With one, the
  resource is still replaced, and its destroy provisioners run, whenever a trigger is a number, a bool or
  a typed map.
reports: |
  Each `null_resource`. It is a warning when `required_version` (the module's own, else the lowest of its
  callers') starts at 1.4 or later, or is absent. It is a note when the constraint admits older versions.
silent: |
  The constraint excludes every version from 1.4, or the module is written for Terraform 0.11.
remedy: |
  Change the type, turn `triggers` into `triggers_replace` with every value a string, update the
  references, and add a `moved` block. Moving between the two types needs Terraform 1.9 or OpenTofu 1.10.

  The fix does all of this. It is safe when `--terraform-version`, a version manager's file or
  `required_version` shows such a version, and then raises a `required_version` that admits older ones. It is
  unsafe when no version is known. It is only a suggestion when the version is too low, or when the resource
  holds or is used in a form that is not known to act the same after the move. The finding then says why.
proof: tests/proofs/test_migration.py::test_a_plain_rename_replaces_what_the_fix_only_moves
bad: |
  terraform {
    required_version = ">= 1.10"
  }

  variable "replicas" {
    type = number
  }

  resource "null_resource" "scale" { # expect
    triggers = {
      replicas = var.replicas
    }

    provisioner "local-exec" {
      command = "ledgerctl scale ${self.triggers.replicas}"
    }
  }
good: |
  terraform {
    required_version = ">= 1.10"
  }

  variable "replicas" {
    type = number
  }

  resource "terraform_data" "scale" {
    triggers_replace = {
      replicas = tostring(var.replicas)
    }

    provisioner "local-exec" {
      command = "ledgerctl scale ${self.triggers_replace.replicas}"
    }
  }

  moved {
    from = null_resource.scale
    to   = terraform_data.scale
  }

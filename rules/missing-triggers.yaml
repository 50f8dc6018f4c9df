family: triggers
level: warning
fix: unsafe

summary: A `null_resource` or `terraform_data` has no triggers, so its provisioner runs only once.
why: |
  A create-time provisioner runs when its resource is created, and only triggers make Terraform create a
  `null_resource` or `terraform_data` again. Without them, a new variable value, an edited script or a
  rebuilt server gives "No changes", and whatever the provisioner made goes stale. `input` and `depends_on`
  do not help: neither replaces the resource.
reports: |
  A `null_resource` or `terraform_data` with a create-time provisioner and no `triggers`,
  `triggers_replace` or `replace_triggered_by`. `{}`, `[]` and `null` count as none.

  It is a warning when the resource has only `local-exec` provisioners and they have an input, or when it
  sends a local file or template to a host. An input is a variable, an attribute of a resource, data source
  or module, `each.value`, or a local file that the provisioner runs, reads or uploads, also through locals.

  It is a note where running once may be the intent: a constant command, a remote step with only a host or
  values, only `mkdir` or `sleep`, or a step that cannot repeat, such as `kubeadm init` (the table
  `unrepeatable-commands`).
silent: |
  The resource has any trigger, even a constant one, which says "once, on purpose". It has only
  destroy-time provisioners.
remedy: |
  Add triggers over the inputs: `filesha256()` for a checked-in file, `sha256()` for a secret, and the
  machine's `id` for a host. Adding them replaces the resource, so the provisioner runs once more.

  The fix is for resources with only `local-exec` provisioners and no destroy provisioner. It is withheld
  when something else could be replaced too: a resource that uses this one's attributes or names it in
  `replace_triggered_by`, or a data source or module that depends on it, here or in a calling module of the
  repository. Ephemeral values, and tokens from data sources, are left out of the triggers.
proof: tests/proofs/test_triggers.py::test_without_triggers_a_change_runs_nothing_and_the_fix_mends_that
files:
  scripts/migrate.sh: |
    #!/bin/sh
    exec ledgerctl migrate --to "$RELEASE"
bad: |
  variable "release" {
    type = string
  }

  resource "terraform_data" "migrate" { # expect
    provisioner "local-exec" {
      command = "sh ${path.module}/scripts/migrate.sh"

      environment = {
        RELEASE = var.release
      }
    }
  }
good: |
  variable "release" {
    type = string
  }

  resource "terraform_data" "migrate" {
    triggers_replace = {
      release    = var.release
      migrate_sh = filesha256("${path.module}/scripts/migrate.sh")
    }

    provisioner "local-exec" {
      command = "sh ${path.module}/scripts/migrate.sh"

      environment = {
        RELEASE = var.release
      }
    }
  }

family: triggers
level: warning
fix: unsafe
needs: carrier

summary: A `null_resource` or `terraform_data` has no triggers, so its provisioner runs only once.
why: |
  A create-time provisioner runs when its resource is created, and only triggers make Terraform create a
  `null_resource` or `terraform_data` again. Without them, a new variable value, an edited script or a
  rebuilt server gives "No changes", and whatever the provisioner made goes stale. `input`, `depends_on`
  and a `store` without `replace` do not help: none replaces the resource.
reports: |
  A `null_resource` or `terraform_data` with a create-time provisioner and no `triggers`,
  `triggers_replace` or `replace_triggered_by`. `{}`, `[]` and `null` count as none.

  It is a warning when the resource has only `local-exec` provisioners and they have an input, or when it
  sends a local file or template to a host. An input is a variable, an attribute of a resource, data source
  or module, `each.value`, or a local file that the provisioner runs, reads or uploads, also through locals.

  It is a note where running once may be the intent:

  - a constant command, or a remote step with only a host, values, the key that it logs in with, or a file whose
    path the caller gives;
  - a step whose triggers are commented out;
  - a remote step that installs its host: it runs three scripts or more, one named `init`, `join` or
    `bootstrap`, or one of ten commands or more that uses a package manager; or it reboots, starts a
    background job, or has an unguarded `useradd`, `git clone` or the like;
  - a local step that only runs `ssh`, or fetches with `scp` and edits what it got;
  - a local step whose only input is a kubeconfig or a profile, or that is named like `show_*` or `get_*_info`;
  - a step that only waits, probes, prints, signs in, gets a kubeconfig or makes folders, or that sends a
    request and ignores its failure;
  - a suite of tests, such as `go test`, that is given something which the configuration creates, and
    the steps that it waits for;
  - one of three or more steps in a row that all lack triggers, which is how an installation is written;
  - a local step that first looks whether its work is done, or only copies files within the repository;
  - a step that cannot repeat, such as `kubeadm init` or `ssh-keygen` (the table `unrepeatable-commands`),
    also in a script that it calls; `kubectl create` with fixed arguments, or `sed -i` over a placeholder;
  - a step whose name says `bootstrap`, `once` or `post-install`, unless it is local and takes a value.
silent: |
  The resource has any trigger, even a constant one, which says "once, on purpose". It has only
  destroy-time provisioners.
remedy: |
  Add triggers over the inputs: `filesha256()` for a checked-in file, `sha256()` for a secret or for the
  content of a `local_file`, and the machine's `id` for a host. Ephemeral values, and tokens from data
  sources, are left out. The fix is for warnings only, and takes one of two forms:

  - When every command is local and known to be repeatable, such as `kubectl apply` or `rsync`, the triggers
    go on the resource. That replaces it, so the step runs once more.
  - Otherwise they go on a new `terraform_data`, with the same `count`, `for_each` or `enabled`, which the
    resource names in `replace_triggered_by`. Nothing runs now, and each later change runs the step. This
    needs Terraform 1.4 or OpenTofu. Source cannot show whether your own script bears a second run.

  The fix is withheld unless all of these hold:

  - Replacing the resource runs no destroy provisioner or action, and no command that fails on what it made
    before, such as `git clone` or `mkdir` without `-p`. A guarded `mkfs` withholds it too.
  - No step deletes or restores live data, such as `aws s3 rm` or `pg_restore`, loads an SQL file, or runs SQL
    that drops, inserts or creates without `IF NOT EXISTS`.
  - Nothing stores one of its attributes, or the result of a data source that waits for it, and no module
    that provlint cannot read depends on it. Calling and called modules of the repository count.
  - Each file to be hashed is checked in, and each command or called script that names it is known to leave
    it alone. No value comes from a data source that can differ on each plan, such as `external`.
proof: tests/proofs/test_triggers.py::test_without_triggers_a_change_runs_nothing_and_the_fix_mends_that
files:
  ledger.conf: |
    port = 8080
bad: |
  variable "target" {
    type = string
  }

  resource "terraform_data" "publish" { # expect
    provisioner "local-exec" {
      command = "rsync ${path.module}/ledger.conf \"$TARGET\""

      environment = {
        TARGET = var.target
      }
    }
  }
good: |
  variable "target" {
    type = string
  }

  resource "terraform_data" "publish" {
    triggers_replace = {
      target      = var.target
      ledger_conf = filesha256("${path.module}/ledger.conf")
    }

    provisioner "local-exec" {
      command = "rsync ${path.module}/ledger.conf \"$TARGET\""

      environment = {
        TARGET = var.target
      }
    }
  }

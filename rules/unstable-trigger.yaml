family: triggers
level: warning
needs: carrier

summary: A trigger changes although nothing that the step depends on has, so the step runs again by surprise.
why: |
  Terraform keeps each trigger in the state, and replaces the resource when the value differs. A value that
  depends on the machine, the checkout or the moment differs for the next colleague or CI job. Their plan
  then runs the destroy provisioner, if there is one, and the step again.
reports: |
  A `null_resource` or `terraform_data` with a provisioner, and a trigger that holds one of these, also
  through locals:

  - An absolute path: `path.cwd`, `abspath()` of a relative path, or `pathexpand()` of `~`. In a module
    written for Terraform 0.11, `path.module` and `path.root` are absolute too.
  - A whole resource, whose attributes shift without any edit. It is a note when the resource is encoded or
    hashed, is no server, and no teardown would run.
  - A file's time, from an `external` data source whose program reads one.
  - A token that a data source issues anew for each plan (the table `short-lived-attributes`).
  - The content of a checked-in file that the step itself rewrites.
  - An unfiltered `fileset()` of all of a folder into which the step builds, or of the root module.
  - The `id` of a `local_file`, beside a destroy provisioner: a fresh checkout makes the file anew.
  - `bcrypt()`, or `timestamp()` rounded to an hour or more, which still differs on every plan.
  - `timestamp()` or `uuid()` beside a destroy provisioner that does more than wait. It is a note when they
    only repeat a download, an installation or the copy of a tree.

  It is a note when the step only signs in, waits or prints, and has no teardown.
silent: |
  The path only names a file to read or hash, or the trigger is in `ignore_changes`. A variable decides
  whether a time or a token is used. Any other `timestamp()` or `uuid()` is taken to be meant: select
  `always-run-trigger` to see those.
remedy: |
  Trigger on content and identity: a relative path, `filesha256()`, a resource's `id`. Compute absolute paths
  and fetch tokens in the provisioner. Changing a trigger replaces the resource once.
proof: tests/proofs/test_triggers.py::test_an_absolute_path_replaces_the_step_in_another_checkout
bad: |
  resource "terraform_data" "publish" {
    triggers_replace = {
      site = abspath("${path.module}/site") # expect
    }

    provisioner "local-exec" {
      command     = "ledgerctl publish"
      environment = { SITE = self.triggers_replace.site }
    }
  }
good: |
  resource "terraform_data" "publish" {
    triggers_replace = {
      site = "${path.module}/site"
    }

    provisioner "local-exec" {
      command     = "ledgerctl publish"
      environment = { SITE = abspath(self.triggers_replace.site) }
    }
  }

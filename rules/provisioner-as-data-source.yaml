family: alternatives
level: warning
needs: local-step

summary: A provisioner makes a file or folder that the configuration reads back.
why: |
  The provisioner runs once, but the file is read on every plan. In a fresh checkout it is missing, and both
  plan and destroy fail. `file()` does not even wait for the provisioner: it reads whatever an earlier run
  left. An archive of a folder that has lost its vendored libraries is worse, since it deploys without them.
reports: |
  A create-time `local-exec`, or a script that it calls, that writes, downloads, clones, unpacks or installs
  into a path which the same module reads: through `file()`, `fileset()`, a hash such as `filemd5()`, a
  `local_file` or `archive_file` data source, a local Helm chart and the like. A path with unknown parts
  counts when both sides spell it alike. So does a path that the repository lacks, when its reader's
  `depends_on` names a step that runs a build tool or a script.

  It is a note when the path is read only as a resource changes, as with a Lambda function's `filename`.
silent: |
  Paths that do not match, and files that are only touched. An archive or an upload that waits for a step
  which runs on every apply, or wherever `fileexists()` finds its result missing.
remedy: |
  Run the command in a `local_command` or `external` data source and use its result. It then runs on every
  plan, so it must change nothing. Build packages before Terraform runs.
bad: |
  resource "terraform_data" "revision" {
    triggers_replace = ["once"]

    provisioner "local-exec" {
      command = "git rev-parse HEAD > ${path.module}/revision.txt" # expect
    }
  }

  data "local_file" "revision" {
    filename   = "${path.module}/revision.txt"
    depends_on = [terraform_data.revision]
  }

  output "revision" {
    value = data.local_file.revision.content
  }
good: |
  data "local_command" "revision" {
    command   = "git"
    arguments = ["rev-parse", "HEAD"]
  }

  output "revision" {
    value = data.local_command.revision.stdout
  }
proof: tests/proofs/test_alternatives.py::test_a_file_that_is_read_back_breaks_a_fresh_checkout

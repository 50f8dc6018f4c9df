family: alternatives
level: warning

summary: A provisioner writes a file that the configuration reads back.
why: |
  The provisioner runs once, but the file is read on every plan. In a fresh checkout it is missing, and both
  plan and destroy fail. `file()` does not even wait for the provisioner: it reads whatever an earlier run
  left.
reports: |
  A create-time `local-exec` that writes a path which `file()`, `filebase64()`, `templatefile()`,
  `data.local_file` or `data.local_sensitive_file` reads in the same module. A path with unknown parts
  counts when both sides spell it alike.
silent: |
  Paths that do not match exactly, and files that are only touched.
remedy: |
  Run the command in a `local_command` or `external` data source and use its result. It then runs on every
  plan, so it must change nothing.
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

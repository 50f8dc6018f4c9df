family: validity
level: error

summary: A provisioner runs or uploads a file that does not exist.
why: |
  Terraform looks for the file only when the provisioner runs. By then the resource exists, and the
  failure taints it.
reports: |
  A `script`, `scripts` or `source` path, or a script that a `local-exec` runs, that starts at
  `path.module` and is absent.
silent: |
  Git-ignored paths; paths that a variable has a say in; paths that `fileexists()` or the script tests
  for; and files that the module or its callers may write, through `local_file`, an `output_path`, a build
  tool, or a command that names the file or its folder.
remedy: |
  Commit the file or correct the path. If a build outside Terraform makes it, list it in `.gitignore`.
bad: |
  resource "terraform_data" "seed" {
    triggers_replace = [filesha256("${path.module}/scripts/seed.sh")]

    provisioner "local-exec" {
      command = "${path.module}/seed.sh" # expect
    }
  }
good: |
  resource "terraform_data" "seed" {
    triggers_replace = [filesha256("${path.module}/scripts/seed.sh")]

    provisioner "local-exec" {
      command = "${path.module}/scripts/seed.sh"
    }
  }
files:
  scripts/seed.sh: |
    #!/bin/sh
    ledgerctl seed
proof: tests/proofs/test_validity.py::test_a_missing_file_fails_only_at_apply

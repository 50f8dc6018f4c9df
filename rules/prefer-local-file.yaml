family: alternatives
level: warning
needs: local-step

summary: A provisioner only writes a file that `local_file` could manage.
why: |
  Terraform does not know about a file that a shell wrote. It does not bring the file back when it is
  missing, as in every fresh checkout, and it does not remove it on destroy. A quote or `$` in the value
  also changes what the shell writes.
reports: |
  A create-time `local-exec` that does nothing but write files with `echo`, `printf`, `tee` or `cat <<`,
  apart from `mkdir`, `chmod` and progress messages.

  It is a note when the provisioner only appends with `>>`, only prints attributes, or writes a file with
  no secret under `/tmp`.
silent: |
  Destroy-time provisioners, files written with `sudo`, and content that comes from another command or from
  `environment`.
remedy: |
  Use `local_file`, or `local_sensitive_file` for a secret; both keep the content in state. Build an
  appended file whole, with `join()` or `templatefile()`. Show a value with an `output`.
bad: |
  variable "release" {
    type = string
  }

  resource "terraform_data" "release" {
    triggers_replace = [var.release]

    provisioner "local-exec" {
      command = "echo ${var.release} > release.txt" # expect
    }
  }
good: |
  variable "release" {
    type = string
  }

  resource "local_file" "release" {
    filename = "release.txt"
    content  = "${var.release}\n"
  }
proof: tests/proofs/test_alternatives.py::test_only_local_file_restores_a_missing_file

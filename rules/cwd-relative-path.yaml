family: validity
level: note

summary: A child module names its own file by a relative path.
why: |
  A relative path starts where Terraform runs, which is the root module. It works while the module is
  tried alone, and fails once another module calls it.
reports: |
  In a module that another one in the repository calls: a relative path in `script`, `scripts`, `source`,
  a local command or `file()` that leads to a file beside the module, and to none from the root.
silent: |
  Root modules, a command with `working_dir` or after `cd`, and a path that the caller passes in.
remedy: |
  Start the path with `${path.module}/`.
bad: |
  resource "terraform_data" "seed" {
    triggers_replace = [filesha256("${path.module}/seed.sh")]

    provisioner "local-exec" {
      command = "./seed.sh" # expect
    }
  }
good: |
  resource "terraform_data" "seed" {
    triggers_replace = [filesha256("${path.module}/seed.sh")]

    provisioner "local-exec" {
      command = "${path.module}/seed.sh"
    }
  }
files:
  seed.sh: |
    #!/bin/sh
    ledgerctl seed
  examples/basic/main.tf: |
    module "seed" {
      source = "../.."
    }
proof: tests/proofs/test_validity.py::test_a_relative_path_starts_at_the_root_module

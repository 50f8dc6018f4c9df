family: validity
level: error

summary: A remote provisioner has no host to connect to.
why: |
  Terraform does not work out a machine's address. With no `connection` at all, `validate` and `plan`
  pass, and the apply fails only after the resource is created, which leaves it tainted.
reports: |
  A `remote-exec` or `file` provisioner with no `connection`, or with a `host` that is always empty or
  null. Also a `connection` without `host`: the resource's own block needs one even if the provisioner's
  block has it, and even beside a `local-exec`.
silent: |
  A `host` in the resource's block, also from an override file; a `host` that comes from a variable; and
  modules written for Terraform 0.11.
remedy: |
  Add a `connection` block with a `host`.
bad: |
  variable "host" {
    type = string
  }

  resource "terraform_data" "enrol" {
    triggers_replace = [var.host]

    provisioner "remote-exec" { # expect
      inline = ["fleetctl enrol"]
    }
  }
good: |
  variable "host" {
    type = string
  }

  resource "terraform_data" "enrol" {
    triggers_replace = [var.host]

    connection {
      host = var.host
      user = "deploy"
    }

    provisioner "remote-exec" {
      inline = ["fleetctl enrol"]
    }
  }
proof: tests/proofs/test_validity.py::test_a_provisioner_without_a_host_fails

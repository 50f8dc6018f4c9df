family: destroy
level: error
needs: destroy-step

summary: A destroy provisioner refers to something that Terraform does not allow there, or that is not stored.
why: |
  At destroy time other objects may be gone, so Terraform rejects the whole configuration. One destroy
  provisioner of any type puts the resource's own `connection` under the same limit.
reports: |
  A reference to anything but `self`, `count.index`, `each.key`, `path.*` and `terraform.*` in a destroy
  provisioner, or in the resource-level `connection` of a resource that has one. Also a key of
  `self.triggers` or `self.input` that the resource never sets, which passes the plan and fails the destroy.
silent: |
  Functions and `for` variables, a create-time provisioner's own `connection`, a `required_version` below
  0.13, and modules written for Terraform 0.11.
remedy: |
  Keep the value in the `input` of a `terraform_data`, apply, and read it through `self`.
bad: |
  variable "pool" {
    type = string
  }

  resource "terraform_data" "member" {
    provisioner "local-exec" {
      when    = destroy
      command = "fleetctl retire ${var.pool}" # expect
    }
  }
good: |
  variable "pool" {
    type = string
  }

  resource "terraform_data" "member" {
    input = var.pool

    provisioner "local-exec" {
      when    = destroy
      command = "fleetctl retire ${self.input}"
    }
  }
proof: tests/proofs/test_destroy.py::test_validate_rejects_exactly_the_reported_references

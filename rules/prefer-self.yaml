family: validity
level: note
fix: safe

summary: A provisioner refers to its own resource by address.
why: |
  The address works for a single instance. With two, each instance depends on all of them, and the plan
  fails with a cycle that `validate` does not see.
reports: |
  A resource's own address in its create-time provisioners or its connection. It is an error under
  `for_each`, or a `count` that can be more than 1.
silent: |
  A constant index, such as `x[0]`, which names one instance on purpose. At destroy time the address is
  `invalid-destroy-reference`.
remedy: |
  Write `self`. The fix is safe: the same command runs.
bad: |
  variable "release" {
    type = string
  }

  resource "terraform_data" "node" {
    count            = 2
    triggers_replace = [var.release]

    provisioner "local-exec" {
      command = "fleetctl enrol ${terraform_data.node[count.index].id}" # expect
    }
  }
good: |
  variable "release" {
    type = string
  }

  resource "terraform_data" "node" {
    count            = 2
    triggers_replace = [var.release]

    provisioner "local-exec" {
      command = "fleetctl enrol ${self.id}"
    }
  }
proof: tests/proofs/test_validity.py::test_an_own_address_is_a_cycle_until_it_is_fixed

family: destroy
level: note
needs: destroy-step

summary: An unreachable host, or a target that is already gone, blocks the destroy.
why: |
  A destroy provisioner that fails keeps its resource in the state. If the host is down or gone, every
  destroy waits for the connection's timeout and then fails. So does a clean-up that finds nothing to delete,
  as after a destroy that stopped halfway, or in a fresh checkout.
reports: |
  Without `on_failure = continue`: a destroy-time `remote-exec` or `file` provisioner, and a destroy-time
  `local-exec` that fails with a deletion such as `rm` without `-f`, `kubectl delete` without
  `--ignore-not-found`, or an HTTP `DELETE`. The scripts that it calls count too.
silent: |
  A deletion in a branch or a loop, or whose failure is handled. A `removed` block that only forgets its resource.
remedy: |
  Let the deletion pass when its target is gone. Or add `on_failure = continue`, unless the resource really
  must not go without this step.
bad: |
  variable "host" {
    type = string
  }

  resource "terraform_data" "member" {
    input = var.host

    connection {
      host = self.input
      user = "deploy"
    }

    provisioner "remote-exec" {
      when   = destroy # expect
      inline = ["fleetctl drain"]
    }
  }
good: |
  variable "host" {
    type = string
  }

  resource "terraform_data" "member" {
    input = var.host

    connection {
      host = self.input
      user = "deploy"
    }

    provisioner "remote-exec" {
      when       = destroy
      inline     = ["fleetctl drain"]
      on_failure = continue
    }
  }
proof: tests/proofs/test_destroy.py::test_an_unreachable_host_blocks_the_destroy

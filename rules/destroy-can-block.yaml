family: destroy
level: note

summary: An unreachable host blocks the destroy.
why: |
  A destroy provisioner that fails keeps its resource in the state. If the host is down or gone, every
  destroy waits for the connection's timeout and then fails.
reports: |
  A destroy-time `remote-exec` or `file` provisioner without `on_failure = continue`.
silent: |
  `local-exec`, and a `removed` block that only forgets its resource.
remedy: |
  Add `on_failure = continue`, unless the resource really must not go without this step.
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

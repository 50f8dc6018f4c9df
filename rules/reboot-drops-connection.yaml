family: failures
level: warning
needs: remote-step

summary: A reboot cuts the connection that the provisioner runs on.
why: |
  Terraform waits for the script's exit status. If the machine closes the session first, the provisioner
  fails and the resource is tainted. It is a race, so it passes on some runs.
reports: |
  An immediate reboot or power-off in `remote-exec`: `reboot`, `shutdown -r now`, `systemctl reboot` and the
  others of the table `reboots`. On Windows: `Restart-Computer`, `Stop-Computer`, `shutdown /r /t 0`,
  `Add-Computer -Restart`, and `Install-ADDSForest` without `-NoRebootOnCompletion`.
silent: |
  A reboot that is scheduled, in the background or of another machine, and provisioners with `on_failure = continue`.
remedy: |
  End the script with `shutdown -r +1`, or on Windows `shutdown /r /t 30`, which returns first. Put later steps
  in another resource that waits for the machine.
bad: |
  variable "host" {
    type = string
  }

  resource "terraform_data" "kernel" {
    triggers_replace = [var.host]

    connection {
      host = var.host
      user = "deploy"
    }

    provisioner "remote-exec" {
      inline = [
        "set -e",
        "sudo fleetctl switch-kernel",
        "sudo reboot", # expect
      ]
    }
  }
good: |
  variable "host" {
    type = string
  }

  resource "terraform_data" "kernel" {
    triggers_replace = [var.host]

    connection {
      host = var.host
      user = "deploy"
    }

    provisioner "remote-exec" {
      inline = [
        "set -e",
        "sudo fleetctl switch-kernel",
        "sudo shutdown -r +1",
      ]
    }
  }
proof: tests/proofs/test_shell_steps.py::test_a_reboot_taints_the_resource_and_a_scheduled_one_does_not

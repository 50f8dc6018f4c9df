family: failures
level: warning
needs: remote-step

summary: A remote script ends by starting a job that the hang-up kills.
why: |
  `remote-exec` runs on a terminal that closes when the script ends, and the job gets a hang-up signal. Even
  `nohup` may not have started by then. The apply succeeds with nothing running.
reports: |
  A `remote-exec` script whose last command ends in `&`, also in a subshell, a branch, a loop or a nested
  shell. `reboot &` is a note, since it needs only a moment.
silent: |
  A job that another command follows; `setsid`, `systemd-run` and the others of the table
  `detaching-commands`; scripts that use `set -m` or trap `HUP`; `local-exec`.
remedy: |
  Run the program as a service, or with `systemd-run`. Failing that, start it with `nohup`, send its output
  to a file, and add `sleep 2` as a last command.
bad: |
  variable "host" {
    type = string
  }

  resource "terraform_data" "ledger" {
    triggers_replace = [var.host]

    connection {
      host = var.host
      user = "deploy"
    }

    provisioner "remote-exec" {
      inline = [
        "/opt/ledger/ledger serve &", # expect
      ]
    }
  }
good: |
  variable "host" {
    type = string
  }

  resource "terraform_data" "ledger" {
    triggers_replace = [var.host]

    connection {
      host = var.host
      user = "deploy"
    }

    provisioner "remote-exec" {
      inline = [
        "sudo systemd-run --unit ledger /opt/ledger/ledger serve",
      ]
    }
  }
proof: tests/proofs/test_shell_steps.py::test_a_last_background_job_dies_with_the_session

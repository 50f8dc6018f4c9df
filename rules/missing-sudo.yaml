family: validity
level: warning
needs: remote-step

summary: A remote step needs root, and the login is not root.
why: |
  The step fails with "Permission denied". `sudo echo text > FILE` fails too, since the login's own shell
  opens the file.
reports: |
  The first command of a remote-exec, or of a script that it calls, that is in the table `root-commands` or
  writes to a folder in `root-owned-folders`, without `sudo`. It is a note when a variable with no known
  value picks the login.

  Also `docker` without `sudo` in the provisioner that adds the login to the `docker` group, which counts only
  from the next login.
silent: |
  A login that may be `root`; paths that a `chown` or `chmod` in the module may hand over; steps whose
  failure is tested or discarded; scripts that ask who runs them.
remedy: |
  Put `sudo` before the command. Write a file with `| sudo tee FILE`.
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
        "mkdir -p /etc/ledger", # expect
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
        "sudo mkdir -p /etc/ledger",
      ]
    }
  }

family: validity
level: error
fix: unsafe
needs: remote-step

summary: A connection's private key is a path, not the key.
why: |
  `private_key` takes the text of a key. Anything else passes `validate` and `plan`, then fails the apply
  with "no key found" and taints the resource.
reports: |
  A `private_key` or `bastion_private_key` that is a path, a `file(...)` call inside quotes, or a public
  key. A variable counts when its default and every value that the repository gives it are wrong.
silent: |
  Unknown values, a default that a caller or a `.tfvars` file replaces with a key, WinRM, and a connection
  that no provisioner uses.
remedy: |
  Read the key with `file()`. The fix is unsafe because the file must then exist wherever Terraform plans.
  It is withheld when the module writes the file itself, and for a variable that a caller may set to the key,
  because its name does not ask for a path.
bad: |
  variable "host" {
    type = string
  }

  resource "terraform_data" "enrol" {
    triggers_replace = [var.host]

    connection {
      host        = var.host
      user        = "deploy"
      private_key = "~/.ssh/fleet" # expect
    }

    provisioner "remote-exec" {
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
      host        = var.host
      user        = "deploy"
      private_key = file("~/.ssh/fleet")
    }

    provisioner "remote-exec" {
      inline = ["fleetctl enrol"]
    }
  }
proof: tests/proofs/test_validity.py::test_a_key_path_fails_until_it_is_fixed

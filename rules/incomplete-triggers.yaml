family: triggers
level: warning
needs: carrier

summary: The triggers omit the machine that a provisioner sets up, what it checks, or a file that it uses.
why: |
  Referring to a resource in a provisioner or a connection orders the two, and no more. When that server is
  rebuilt, the step does not run on the new one. When that file changes, the check does not see it. The
  apply succeeds either way.
reports: |
  A `null_resource` or `terraform_data` whose triggers omit the machine of the same module that it connects
  to or gives to Ansible, or what a check in its `local-exec` looks at. Also triggers that hold `var.x` where the step uses
  a `local.x` that adds defaults or other inputs to it, and triggers that hold a file's path, or a hash of the
  path, in place of its content, or an expression in quotes. A machine's name, their number and an attached address
  stay the same when it is rebuilt, and so do not cover it.

  It is a note when the step only waits or probes, and when the triggers omit an upload, a local file that
  the step runs or reads, a file that its script uses, or a host that a called module makes. Where the triggers hold
  a variable or a file, so is an omitted database, generated file, or variable that is named as a version, an image
  or arguments.
silent: |
  Other omitted inputs, and triggers that are all constant. A hash of a value covers the value, and any other
  attribute of a resource covers the resource, as does a trigger on something that follows it.
  `timestamp()`, or a map of triggers that the caller supplies, covers everything. An object of settings does not.
remedy: |
  Add the machine's `id`, or a hash of the file, to the triggers. That replaces the resource once.
proof: tests/proofs/test_triggers.py::test_a_check_that_omits_its_subject_lets_a_broken_file_through
bad: |
  variable "release" {
    type = string
  }

  resource "hcloud_server" "web" {
    name        = "web"
    image       = "debian-12"
    server_type = "cx22"
  }

  resource "terraform_data" "deploy" {
    triggers_replace = [var.release] # expect

    connection {
      host = hcloud_server.web.ipv4_address
      user = "deploy"
    }

    provisioner "remote-exec" {
      inline = ["ledgerctl deploy ${var.release}"]
    }
  }
good: |
  variable "release" {
    type = string
  }

  resource "hcloud_server" "web" {
    name        = "web"
    image       = "debian-12"
    server_type = "cx22"
  }

  resource "terraform_data" "deploy" {
    triggers_replace = [var.release, hcloud_server.web.id]

    connection {
      host = hcloud_server.web.ipv4_address
      user = "deploy"
    }

    provisioner "remote-exec" {
      inline = ["ledgerctl deploy ${var.release}"]
    }
  }

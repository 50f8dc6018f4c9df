family: alternatives
level: warning
opt-in: true

summary: Ansible, Chef, Puppet or Salt runs inside the apply.
why: |
  These tools are made to be run again until they succeed. In a provisioner they run once: a failure taints
  the resource, and a later edit to a playbook changes nothing. The state stays locked for the whole run.
reports: |
  The first command of a provisioner that is in the table `configuration-managers`.
silent: |
  Installing these tools, asking for their version, and syntax checks.
remedy: |
  Publish the hosts in an `output`, and run the tool as a separate step after `terraform apply`.
bad: |
  variable "host" {
    type = string
  }

  resource "terraform_data" "configure" {
    triggers_replace = [var.host]

    provisioner "local-exec" {
      command = "ansible-playbook -i '${var.host},' site.yml" # expect
    }
  }
good: |
  variable "host" {
    type = string
  }

  output "inventory" {
    value = "${var.host},"
  }
proof: tests/proofs/test_alternatives.py::test_a_failed_playbook_costs_the_resource

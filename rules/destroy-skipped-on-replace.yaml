family: destroy
level: warning
needs: destroy-step

summary: A destroy provisioner does not run when its resource is replaced.
why: |
  Under `create_before_destroy`, Terraform deletes the old object without running its destroy
  provisioners, and says nothing. A resource inherits the setting from everything that depends on it, even
  if it sets `false` itself.
reports: |
  A resource with a destroy provisioner and `create_before_destroy`: its own, or that of a dependant at
  any remove, through locals, data sources and local modules. Also one with `destroy = false`, whose
  destroy provisioners never run.
silent: |
  Resources that it depends on itself, and `removed` blocks, which are never replaced. In a module for
  Terraform 0.11, a dependant with `count`: that release runs the provisioner while the count is 0.
remedy: |
  Remove `create_before_destroy`, or move the provisioner to a `terraform_data` that is replaced with the
  resource and that nothing depends on.
bad: |
  variable "release" {
    type = string
  }

  resource "terraform_data" "member" {
    triggers_replace = [var.release]

    provisioner "local-exec" {
      when    = destroy # expect
      command = "fleetctl retire ${self.id}"
    }

    lifecycle {
      create_before_destroy = true
    }
  }
good: |
  variable "release" {
    type = string
  }

  resource "terraform_data" "member" {
    triggers_replace = [var.release]

    provisioner "local-exec" {
      when    = destroy
      command = "fleetctl retire ${self.id}"
    }
  }
proof: tests/proofs/test_destroy.py::test_the_teardown_is_skipped_exactly_where_it_is_reported

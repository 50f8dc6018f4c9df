family: failures
level: warning
needs: carrier

summary: A step fails when its resource runs again, on what its first run made.
why: |
  A change of the triggers runs every step again, and so does the apply after a failure. A command that refuses what
  is there already then fails each apply, until someone removes that by hand.
reports: |
  The first command of the table `single-use-commands`, such as `mkdir` without `-p`, `git clone`, `kubectl create` or
  `helm install`, whose failure fails a `terraform_data` or `null_resource` with a file or the time as a trigger.

  It is a note when only a variable runs a local step again. A change to a cluster that a wait or another provisioner
  follows is a note too, since their failure makes the next apply start from the top.
silent: |
  The resource has a destroy provisioner. A test guards the step, another step removes such a thing, or its failure is
  ignored. The name holds a shell variable or the trigger itself, or a manifest has `generateName`.
remedy: |
  Use the form that can run twice, such as `mkdir -p`, `kubectl apply` or `helm upgrade --install`.
proof: tests/proofs/test_script_logic.py::test_a_second_run_meets_what_the_first_made
bad: |
  resource "terraform_data" "bundle" {
    triggers_replace = [filesha256("${path.module}/main.tf")]

    provisioner "local-exec" {
      command = "mkdir build && make bundle" # expect
    }
  }
good: |
  resource "terraform_data" "bundle" {
    triggers_replace = [filesha256("${path.module}/main.tf")]

    provisioner "local-exec" {
      command = "mkdir -p build && make bundle"
    }
  }

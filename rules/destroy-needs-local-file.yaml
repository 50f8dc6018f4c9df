family: destroy
level: warning
needs: destroy-step

summary: A destroy provisioner needs a file that exists only where the apply ran.
why: |
  A destroy may come months later, from a colleague's laptop or a clean CI runner. It runs no create-time
  provisioner and writes no `local_file`, so what they left on the first machine is missing. The teardown
  fails, and its resource stays in the state.
reports: |
  A destroy provisioner that runs, reads or uploads a path which is not in the repository, and which a
  `local_file` or a create-time `local-exec` of the same module writes, downloads, clones or unpacks. Also such
  a path in `KUBECONFIG` and the like, and in the scripts that the provisioner calls.

  It is a note when the failure is ignored: the destroy then goes on without its teardown.
silent: |
  A destroy provisioner of the module makes the file again, or the script tests for it. The file is only
  removed or edited.
remedy: |
  Make the file again in the destroy command, or keep what it holds in `input`.
bad: |
  resource "terraform_data" "tenant" {
    triggers_replace = ["blue"]

    provisioner "local-exec" {
      command = "ledgerctl enrol blue > ${path.module}/receipt.json"
    }

    provisioner "local-exec" {
      when    = destroy
      command = "ledgerctl retire --file ${path.module}/receipt.json" # expect
    }
  }
good: |
  resource "terraform_data" "tenant" {
    triggers_replace = ["blue"]

    provisioner "local-exec" {
      command = "ledgerctl enrol blue > ${path.module}/receipt.json"
    }

    provisioner "local-exec" {
      when    = destroy
      command = "ledgerctl show blue > receipt.json && ledgerctl retire --file receipt.json"
    }
  }
proof: tests/proofs/test_teardown_changes.py::test_a_fresh_checkout_lacks_what_the_apply_made

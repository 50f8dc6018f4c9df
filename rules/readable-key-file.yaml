family: security
level: warning
security-severity: "5.5"

summary: A private key is written to a file that other users can read.
why: |
  `local_file` creates files with mode 0777, less the umask. Every user of the machine, such as another job
  on a shared CI runner, can read the key, and `ssh` refuses to use it.
reports: |
  A `local_file` or `local_sensitive_file` whose content or source holds a private key, and whose mode lets
  all users read it.
silent: |
  `local_sensitive_file` at its default mode, modes such as `0600`, `0400` and `0640`, a mode that is not
  known, public keys, and the path of a key.
remedy: |
  Set `file_permission = "0600"`. The key is still in the state, so protect that too.
proof: tests/proofs/test_secrets.py::test_local_file_leaves_a_key_readable_by_default
bad: |
  resource "tls_private_key" "deploy" {
    algorithm = "ED25519"
  }

  resource "local_file" "key" {
    filename = "${path.module}/deploy.pem"
    content  = tls_private_key.deploy.private_key_pem # expect
  }
good: |
  resource "tls_private_key" "deploy" {
    algorithm = "ED25519"
  }

  resource "local_file" "key" {
    filename        = "${path.module}/deploy.pem"
    content         = tls_private_key.deploy.private_key_pem
    file_permission = "0600"
  }

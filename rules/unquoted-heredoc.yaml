family: security
level: warning
security-severity: "5.0"

summary: A whole document passes through a shell heredoc that expands it.
why: |
  With an unquoted marker, the shell replaces each `$name` in the document, mostly with nothing, and runs
  whatever stands in backticks or `$(...)`. The command succeeds, and the document arrives changed.
reports: |
  `file()`, `templatefile()`, `yamlencode()` or a value that is known to have several lines, inside a shell
  heredoc whose marker has no quotes.
silent: |
  `<<'EOF'`, `<<"EOF"` and `<<\EOF`, single short values, base64, and lines that are written in the heredoc
  itself.
remedy: |
  Quote the marker. If the heredoc also needs a shell variable, write that line with a command of its own.
proof: tests/proofs/test_secrets.py::test_an_unquoted_marker_changes_the_document
files:
  site.conf: |
    listen 80;
    return 301 https://$host$request_uri;
bad: |
  resource "terraform_data" "proxy" {
    triggers_replace = [filesha256("${path.module}/site.conf")]

    provisioner "local-exec" {
      command = <<-EOT
        ledgerctl proxy load <<EOF # expect
        ${file("${path.module}/site.conf")}
        EOF
      EOT
    }
  }
good: |
  resource "terraform_data" "proxy" {
    triggers_replace = [filesha256("${path.module}/site.conf")]

    provisioner "local-exec" {
      command = <<-EOT
        ledgerctl proxy load <<'EOF'
        ${file("${path.module}/site.conf")}
        EOF
      EOT
    }
  }

family: alternatives
level: warning
opt-in: true

summary: A provisioner is used where the project allows none.
why: |
  No plan shows what a provisioner will do, and no state records what it did. Select this rule to make each
  one a deliberate exception.
reports: |
  Every provisioner, at create or destroy time.
silent: |
  Provisioner types and resource addresses that match a glob under `allowed-provisioners` in
  `.provlint.yaml`.
remedy: |
  Use a provider's resource, first-boot data, a prebuilt image or a pipeline step. Add what has to stay to
  `allowed-provisioners`.
bad: |
  variable "bucket" {
    type = string
  }

  resource "terraform_data" "bucket" {
    triggers_replace = [var.bucket]

    provisioner "local-exec" { # expect
      command = "aws s3 mb s3://${var.bucket}"
    }
  }
good: |
  variable "bucket" {
    type = string
  }

  resource "aws_s3_bucket" "bucket" {
    bucket = var.bucket
  }

family: alternatives
level: note
needs: local-step

summary: A provisioner's whole job has a resource of its own.
why: |
  A resource shows its changes in the plan, notices drift and is removed on destroy. A command does none of
  that, and it needs its tool installed and logged in wherever Terraform runs.
reports: |
  A create-time `local-exec` whose one working command is in the table `provider-equivalents`, such as
  `kubectl apply`, `helm install`, an upload with `aws s3 cp`, `zip` or `ssh-keygen`.
silent: |
  Scripts with several steps, loops, dry runs, downloads and recursive copies.
remedy: |
  Declare the resource that the finding names, and import what the command has already made.
bad: |
  variable "chart" {
    type = string
  }

  resource "terraform_data" "ledger" {
    triggers_replace = [var.chart]

    provisioner "local-exec" {
      command = "helm upgrade --install ledger ${var.chart}" # expect
    }
  }
good: |
  variable "chart" {
    type = string
  }

  resource "helm_release" "ledger" {
    name  = "ledger"
    chart = var.chart
  }

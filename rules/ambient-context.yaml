family: failures
level: warning
needs: local-step

summary: A local command uses the operator's own cluster, account or region, and not the provider's.
why: |
  Terraform passes nothing from a `provider` block to the commands that it runs. `kubectl` acts on the context
  that was last selected, and a cloud's CLI on its default account. That works for the author. For anyone
  else it fails, or changes the wrong environment.
reports: |
  `kubectl`, `helm`, `aws`, `gcloud`, `az`, `oci` and the other tools of the `ambient-settings` table, in a
  local command or a script that it calls, when a provider block of the module or of a caller names a cluster,
  account, project, subscription or region and the command does not. Also a Python script that uses `boto3`
  with no profile. There is one finding for each provisioner.

  Without such a block, it is enough that the module makes the cluster or the project, that its Google resources name
  a `project`, or that another command of the same resource is given the option.
silent: |
  An option, `environment` or the script names the setting. A step of the same apply stores it, such as
  `aws eks update-kubeconfig` or `az account set`. The command needs none, such as `helm repo add`. The provider
  uses the operator's settings too. An argument, a sourced file or an `eval` that cannot be read may name it.
remedy: |
  Give the command the provider's value, as an option or in `environment`. A destroy provisioner reads only
  `self`, so keep the value in the `input` of a `terraform_data`.
proof: tests/proofs/test_validity.py::test_a_command_gets_nothing_from_a_provider_block
bad: |
  variable "region" {
    type = string
  }

  provider "aws" {
    region = var.region
  }

  resource "terraform_data" "settled" {
    triggers_replace = [var.region]

    provisioner "local-exec" {
      command = "aws ecs wait services-stable --services web" # expect
    }
  }
good: |
  variable "region" {
    type = string
  }

  provider "aws" {
    region = var.region
  }

  resource "terraform_data" "settled" {
    triggers_replace = [var.region]

    provisioner "local-exec" {
      command = "aws ecs wait services-stable --services web"

      environment = {
        AWS_REGION = var.region
      }
    }
  }

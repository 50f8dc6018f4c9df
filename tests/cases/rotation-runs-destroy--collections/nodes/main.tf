variable "login" {}
variable "nodes" {}

locals {
  described = { for key, node in var.nodes : key => { name = try(node.name, key), entry = node.password } }
  login     = sha256(var.login)
}

resource "terraform_data" "other_field" {
  triggers_replace = [local.described[terraform.workspace].name]

  provisioner "local-exec" {
    when    = destroy
    command = "fleet leave"
  }
}

resource "terraform_data" "secret_field" {
  triggers_replace = [local.described[terraform.workspace].entry] # expect

  provisioner "local-exec" {
    when    = destroy
    command = "fleet leave"
  }
}

resource "terraform_data" "whole_collection" {
  triggers_replace = [sha256(jsonencode(var.nodes))] # expect

  provisioner "local-exec" {
    when    = destroy
    command = "fleet leave"
  }
}

resource "terraform_data" "hash_of_a_passed_secret" {
  triggers_replace = [local.login] # expect

  provisioner "local-exec" {
    when    = destroy
    command = "fleet leave"
  }
}

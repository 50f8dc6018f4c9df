# Both forms of the command have the same text, and only the second names the cluster.
variable "is_shared" {}
variable "shared_name" {}
variable "own_name" {}

resource "aws_eks_cluster" "main" {
  name = var.own_name
}

resource "terraform_data" "login" {
  provisioner "local-exec" {
    command = "aws eks update-kubeconfig --name ${var.is_shared ? var.shared_name : var.own_name}" # expect
  }
}

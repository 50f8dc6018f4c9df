terraform {
  required_version = "~> 0.12.0"
}

variable "host" {}

resource "null_resource" "warned" {
  provisioner "local-exec" {
    when    = destroy
    command = "echo ${var.host}"
  }
}

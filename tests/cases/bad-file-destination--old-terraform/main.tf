terraform {
  required_version = "~> 0.14.0"
}

variable "host" {}

resource "null_resource" "home" {
  connection {
    host = var.host
    user = "app"
  }

  provisioner "file" {
    content     = "x"
    destination = "~/a"
  }
}

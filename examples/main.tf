# A small service with the mistakes that provlint looks for. It is lint input: do not apply it.

terraform {
  required_version = ">= 1.10"
}

variable "image" {
  type = string
}

variable "release" {
  type = string
}

resource "aws_instance" "web" {
  ami           = var.image
  instance_type = "t3.small"

  connection {
    host = self.public_ip
    user = "ubuntu"
  }

  provisioner "remote-exec" {
    inline = [
      "sudo apt-get update",
      "sudo apt-get install -y nginx",
    ]
  }
}

resource "null_resource" "validate_settings" {
  triggers = {
    settings = filesha256("${path.module}/settings.json")
  }

  provisioner "local-exec" {
    command    = "python3 -m json.tool ${path.module}/settings.json"
    on_failure = continue
  }
}

resource "terraform_data" "announce" {
  provisioner "local-exec" {
    command = "ledgerctl announce ${var.release}"
  }
}

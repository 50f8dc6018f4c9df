variable "host" {}

variable "name" {}

variable "replaced" {
  default = "keys/default.pem"
}

resource "tls_private_key" "k" {
  algorithm = "ED25519"
}

resource "local_sensitive_file" "k" {
  filename = "k.pem"
  content  = tls_private_key.k.private_key_pem
}

resource "terraform_data" "anchored" {
  connection {
    host        = var.host
    private_key = "${path.module}/${var.name}" # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "extension" {
  connection {
    host        = var.host
    private_key = "${var.name}.pem" # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "expanded" {
  connection {
    host        = var.host
    private_key = pathexpand(var.name) # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "bare" {
  connection {
    host        = var.host
    private_key = "id_ed25519" # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "filename" {
  connection {
    host        = var.host
    private_key = local_sensitive_file.k.filename # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "public" {
  connection {
    host        = var.host
    private_key = tls_private_key.k.public_key_openssh # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "public_at_home" {
  connection {
    host        = var.host
    private_key = file("~/.ssh/${var.name}.pub") # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "content" {
  connection {
    host        = var.host
    private_key = local_sensitive_file.k.content
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "read" {
  connection {
    host        = var.host
    private_key = file("~/.ssh/${var.name}")
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "suffix_taken_off" {
  connection {
    host        = var.host
    private_key = file(trimsuffix("${var.name}.pub", ".pub"))
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "replaced_default" {
  connection {
    host        = var.host
    private_key = var.replaced
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "empty" {
  connection {
    host        = var.host
    private_key = ""
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "winrm" {
  connection {
    host        = var.host
    private_key = "a.pem"
    type        = "winrm"
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "bastion" {
  connection {
    host                = var.host
    bastion_host        = var.host
    bastion_private_key = "~/.ssh/jump" # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "no_bastion" {
  connection {
    host                = var.host
    bastion_private_key = "~/.ssh/jump"
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "unused" {
  connection {
    host        = var.host
    private_key = "a.pem"
  }

  provisioner "local-exec" {
    command = "true"
  }
}

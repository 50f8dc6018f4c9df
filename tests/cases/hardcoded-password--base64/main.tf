locals {
  login = base64decode("aHVudGVyMg==")
}

resource "terraform_data" "literal" {
  connection {
    host     = var.host
    password = base64decode("aHVudGVyMg==") # expect
  }

  provisioner "remote-exec" {
    inline = ["ledgerctl init"]
  }
}

resource "terraform_data" "through_a_local" {
  connection {
    host     = var.host
    password = local.login # expect
  }

  provisioner "remote-exec" {
    inline = ["ledgerctl init"]
  }
}

resource "terraform_data" "from_outside" {
  connection {
    host     = var.host
    password = base64decode(var.login)
  }

  provisioner "remote-exec" {
    inline = ["ledgerctl init"]
  }
}

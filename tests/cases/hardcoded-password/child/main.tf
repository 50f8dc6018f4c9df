variable "login" {}

resource "terraform_data" "argument" {
  connection {
    password = var.login # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "aws_instance" "web" {
  provisioner "file" { # expect
    content     = "ready"
    destination = "status"
  }

  provisioner "local-exec" { # expect
    when    = destroy
    command = "ledgerctl withdraw"
  }
}

resource "terraform_data" "none" {
  input = "provisioner"
}

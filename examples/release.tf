variable "api_token" {
  type      = string
  sensitive = true
}

resource "terraform_data" "release" {
  triggers_replace = [aws_instance.web.id, var.release, filesha256("${path.module}/scripts/release.sh")]

  connection {
    host        = aws_instance.web.public_ip
    user        = "ubuntu"
    private_key = file("${path.module}/deploy_key")
  }

  provisioner "remote-exec" {
    script = "${path.module}/scripts/release.sh"
  }

  provisioner "local-exec" {
    command = "ledgerctl publish --token ${var.api_token}"
  }
}

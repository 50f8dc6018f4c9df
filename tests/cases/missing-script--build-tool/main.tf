resource "terraform_data" "build" {
  provisioner "local-exec" {
    command = "make"
  }

  provisioner "local-exec" {
    command = "${path.module}/bin/app"
  }
}

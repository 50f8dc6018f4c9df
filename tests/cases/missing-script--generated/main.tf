variable "host" {}

variable "name" {}

data "archive_file" "app" {
  type        = "zip"
  source_dir  = "src"
  output_path = "${path.module}/app.zip"
}

resource "local_file" "conf" {
  filename = "${path.module}/conf/${var.name}.ini"
  content  = ""
}

resource "terraform_data" "build" {
  provisioner "local-exec" {
    command = "packager --out=${path.module}/dist"
  }

  provisioner "local-exec" {
    command = "${path.module}/render.sh"
  }
}

resource "terraform_data" "upload" {
  connection {
    host = var.host
  }

  provisioner "file" {
    source      = "${path.module}/app.zip"
    destination = "x"
  }

  provisioner "file" {
    source      = "${path.module}/conf/a.ini"
    destination = "x"
  }

  provisioner "file" {
    source      = "${path.module}/conf"
    destination = "x"
  }

  provisioner "file" {
    source      = "${path.module}/dist/app"
    destination = "x"
  }

  provisioner "file" {
    source      = "${path.module}/rendered.txt"
    destination = "x"
  }

  provisioner "file" {
    source      = "${path.module}/other.txt" # expect
    destination = "x"
  }
}

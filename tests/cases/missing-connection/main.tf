variable "host" {}

variable "optional" {
  default = null
}

resource "terraform_data" "host_only_inside" {
  connection { # expect
    user = "app"
  }

  provisioner "remote-exec" {
    inline = ["true"]
    connection {
      host = var.host
    }
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "beside_local_exec" {
  connection { # expect
    user = "app"
  }

  provisioner "local-exec" {
    command = "true"
  }
}

resource "terraform_data" "empty" {
  connection {
    host = "" # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "null_default" {
  connection {
    host = var.optional
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "null_but_unused" {
  connection {
    host = null
  }

  provisioner "local-exec" {
    command = "true"
  }
}

resource "terraform_data" "no_provisioner" {
  connection {
    user = "app"
  }
}

removed {
  from = terraform_data.gone

  lifecycle {
    destroy = true
  }

  provisioner "remote-exec" { # expect
    when   = destroy
    inline = ["true"]
  }
}

removed {
  from = terraform_data.forgotten

  lifecycle {
    destroy = false
  }

  provisioner "remote-exec" {
    when   = destroy
    inline = ["true"]
  }
}

variable "host" {}

resource "terraform_data" "twice" {
  provisioner "local-exec" {
    when    = destroy
    command = "echo ${var.host} ${var.host}" # expect
  }
}

resource "terraform_data" "own" {
  provisioner "local-exec" {
    when    = destroy
    command = "echo ${terraform_data.own.id}" # expect
  }
}

resource "terraform_data" "own_connection" {
  provisioner "remote-exec" {
    when   = destroy
    inline = ["true"]
    connection {
      host = var.host # expect
    }
  }
}

resource "terraform_data" "directive" {
  provisioner "local-exec" {
    when    = destroy
    command = "%{for each in self.input}echo ${each.value};%{endfor}"
  }
}

removed {
  from = terraform_data.gone

  lifecycle {
    destroy = true
  }

  provisioner "local-exec" {
    when    = destroy
    command = "echo ${var.host}" # expect
  }
}

resource "terraform_data" "upload" {
  connection {
    host = self.input
  }

  provisioner "file" {
    when        = destroy # expect
    content     = "a"
    destination = "a"
  }

  provisioner "remote-exec" {
    when       = destroy
    inline     = ["true"]
    on_failure = "continue"
  }
}

removed {
  from = terraform_data.gone

  lifecycle {
    destroy = true
  }

  provisioner "remote-exec" {
    when   = destroy # expect
    inline = ["true"]
    connection {
      host = self.input
    }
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
    connection {
      host = self.input
    }
  }
}

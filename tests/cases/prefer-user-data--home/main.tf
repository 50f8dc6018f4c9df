resource "aws_instance" "relative_run" {
  connection {
    host = self.public_ip
    user = "admin"
  }

  provisioner "file" {
    content     = "apt-get install -y nginx"
    destination = "/home/admin/up.sh"
  }

  provisioner "remote-exec" { # expect
    inline = ["sudo sh ./up.sh"]
  }
}

resource "outscale_vm" "relative_upload" {
  connection {
    host = self.public_ip
    user = "admin"
  }

  provisioner "file" {
    content     = "apt-get install -y nginx"
    destination = "up.sh"
  }

  provisioner "remote-exec" { # expect
    inline = ["sudo sh /home/admin/up.sh"]
  }
}

resource "aws_instance" "another_home" {
  connection {
    host = self.public_ip
    user = "admin"
  }

  provisioner "file" {
    content     = "apt-get install -y nginx"
    destination = "/home/app/up.sh"
  }

  provisioner "remote-exec" {
    inline = ["sudo sh ./up.sh"]
  }
}

resource "aws_instance" "fed" {
  connection {
    host = self.public_ip
    user = "admin"
  }

  provisioner "file" {
    content     = "apt-get install -y nginx"
    destination = "/home/admin/up.sh"
  }

  provisioner "remote-exec" { # expect
    inline = ["sudo bash < up.sh"]
  }
}

resource "aws_instance" "piped" {
  connection {
    host = self.public_ip
    user = "admin"
  }

  provisioner "file" {
    content     = "apt-get install -y nginx"
    destination = "/home/admin/up.sh"
  }

  provisioner "remote-exec" { # expect
    inline = ["cat up.sh | sudo bash"]
  }
}

resource "aws_instance" "with_options" {
  connection {
    host = self.public_ip
    user = "admin"
  }

  provisioner "file" {
    content     = "apt-get install -y nginx"
    destination = "/home/admin/up.sh"
  }

  provisioner "remote-exec" { # expect
    inline = ["bash -eo pipefail up.sh"]
  }
}

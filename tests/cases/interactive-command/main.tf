resource "terraform_data" "frontend" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["sudo DEBIAN_FRONTEND=noninteractive apt-get -q install jq"] # expect
  }
}

resource "terraform_data" "nested" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["sudo sh -c 'dnf group install tools'"] # expect
  }
}

resource "terraform_data" "yum_update" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["yum update"] # expect
  }
}

resource "terraform_data" "pacman" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["pacman -Syu"] # expect
  }
}

resource "terraform_data" "packages" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["apt install ${var.packages}"] # expect
  }
}

resource "terraform_data" "version" {
  provisioner "local-exec" {
    command = "apt-get install jq=${var.release}" # expect
  }
}

resource "terraform_data" "flags" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["apt install ${var.flags} jq"]
  }
}

resource "terraform_data" "shell_flags" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["apt install $FLAGS jq"]
  }
}

resource "terraform_data" "answered" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["apt-get -qq install jq", "apt install --assume-yes jq", "zypper -n in jq", "pacman -S --noconfirm jq"]
  }
}

resource "terraform_data" "fed" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["echo y | apt install jq", "yes | sudo sh -c 'apt install jq'"]
  }
}

resource "terraform_data" "never_ask" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["apt-get update", "apt-get -s upgrade", "apk add jq", "pacman -Ss jq", "pacman -Sy", "yum list install"]
  }
}

resource "terraform_data" "configured" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["echo 'APT::Get::Assume-Yes true;' > /etc/apt/apt.conf.d/90yes", "apt install jq"]
  }
}

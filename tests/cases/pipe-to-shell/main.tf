resource "terraform_data" "settings" {
  provisioner "local-exec" {
    command = "curl -sfL https://get.example.com | CHANNEL=stable sh -s - server" # expect
  }
}

resource "terraform_data" "sudo" {
  provisioner "local-exec" {
    command = "curl -sL https://get.example.com | sudo -E /bin/bash -" # expect
  }
}

resource "terraform_data" "through_tee" {
  provisioner "local-exec" {
    command = "wget -q -O - https://get.example.com | tee install.log | bash" # expect
  }
}

resource "terraform_data" "substituted" {
  provisioner "local-exec" {
    command = "sh -c \"$(curl -fsSL https://get.example.com)\"" # expect
  }
}

resource "terraform_data" "process" {
  provisioner "local-exec" {
    command = "bash <(wget -qO- https://get.example.com)" # expect
  }
}

resource "terraform_data" "evaluated" {
  provisioner "local-exec" {
    command = "eval \"$(curl -s https://get.example.com)\"" # expect
  }
}

resource "terraform_data" "nested" {
  provisioner "local-exec" {
    command = "sudo sh -c 'curl https://get.example.com | sh'" # expect
  }
}

resource "terraform_data" "saved" {
  provisioner "local-exec" {
    command = "curl -o install.sh https://get.example.com && sh install.sh"
  }
}

resource "terraform_data" "data_for_script" {
  provisioner "local-exec" {
    command = "curl https://get.example.com | bash import.sh"
  }
}

resource "terraform_data" "data_for_command" {
  provisioner "local-exec" {
    command = "curl https://get.example.com | sudo sh -c 'cat > /etc/ledger.conf'"
  }
}

resource "terraform_data" "key" {
  provisioner "local-exec" {
    command = "curl https://get.example.com/key | sudo apt-key add -"
  }
}

resource "terraform_data" "wget_saves" {
  provisioner "local-exec" {
    command = "wget https://get.example.com | sh"
  }
}

resource "terraform_data" "argument" {
  provisioner "local-exec" {
    command = "bash register.sh \"$(curl -s https://get.example.com/ip)\""
  }
}

resource "terraform_data" "alternative" {
  provisioner "local-exec" {
    command = "curl -f https://get.example.com || sh"
  }
}

resource "terraform_data" "mentioned" {
  provisioner "local-exec" {
    command = "echo 'curl https://get.example.com | sh'"
  }
}

resource "terraform_data" "prepared" {
  provisioner "local-exec" {
    command = "mkdir -p out && echo ${var.a} > out/a && chmod 600 out/a && echo done" # expect
  }
}

resource "terraform_data" "then_appends" {
  provisioner "local-exec" {
    command = "echo a > f; echo ${var.a} >> f" # expect
  }
}

resource "terraform_data" "tee" {
  provisioner "local-exec" {
    command = "echo ${var.a} | tee f" # expect
  }
}

resource "terraform_data" "tee_appends" {
  provisioner "local-exec" {
    command = "echo ${var.a} | tee -a f" # expect: note
  }
}

resource "terraform_data" "prints" {
  provisioner "local-exec" {
    command = "echo created ${self.id}" # expect: note
  }
}

resource "terraform_data" "greets" {
  provisioner "local-exec" {
    command = "echo hello"
  }
}

resource "terraform_data" "decoded" {
  provisioner "local-exec" {
    command = "echo ${var.a} | base64 -d > f"
  }
}

resource "terraform_data" "copies" {
  provisioner "local-exec" {
    command = "cat a > b"
  }
}

resource "terraform_data" "uses_it" {
  provisioner "local-exec" {
    command = "echo ${var.a} > f && load f"
  }
}

resource "terraform_data" "as_root" {
  provisioner "local-exec" {
    command = "echo ${var.a} | sudo tee /etc/f"
  }
}

resource "terraform_data" "guarded" {
  provisioner "local-exec" {
    command = "[ -f f ] || echo a > f"
  }
}

resource "terraform_data" "remote" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["echo a > f"]
  }
}

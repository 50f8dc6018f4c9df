variable "script" {}

resource "terraform_data" "run" {
  provisioner "local-exec" {
    command = "bash a.sh" # expect
  }
}

resource "terraform_data" "option" {
  provisioner "local-exec" {
    command = "tool --config=a.ini" # expect
  }
}

resource "terraform_data" "read" {
  provisioner "local-exec" {
    command     = "tool"
    environment = { A = file("a.ini") } # expect
  }
}

resource "terraform_data" "from_caller" {
  provisioner "local-exec" {
    command = var.script
  }
}

resource "terraform_data" "in_both" {
  provisioner "local-exec" {
    command = "./both.sh"
  }
}

resource "terraform_data" "after_cd" {
  provisioner "local-exec" {
    command = "cd ${path.module} && ./a.sh"
  }
}

resource "terraform_data" "printed" {
  provisioner "local-exec" {
    command = "echo a.sh"
  }
}

resource "terraform_data" "nowhere" {
  provisioner "local-exec" {
    command = "./b.sh"
  }
}

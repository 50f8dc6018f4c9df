variable "host" {}

variable "name" {
  default = "absent"
}

resource "terraform_data" "listed" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    scripts = [
      "${path.module}/bin/here.sh",
      "${path.module}/bin/one.sh", # expect
    ]
  }
}

resource "terraform_data" "arguments" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    script = "${path.module}/bin/here.sh --all" # expect
  }
}

resource "terraform_data" "interpreted" {
  provisioner "local-exec" {
    command = "sudo bash -e '${path.module}/bin/two.sh'" # expect
  }
}

resource "terraform_data" "made_executable" {
  provisioner "local-exec" {
    command = "chmod +x ${path.module}/three.sh && ${path.module}/three.sh" # expect
  }
}

resource "terraform_data" "working_dir" {
  provisioner "local-exec" {
    command     = "./four.sh" # expect
    working_dir = path.module
  }
}

resource "terraform_data" "file_as_command" {
  provisioner "local-exec" {
    command     = "${path.module}/five.sh" # expect
    interpreter = ["bash"]
  }
}

resource "terraform_data" "each" {
  for_each = toset(["here", "six"])

  provisioner "local-exec" {
    command = "${path.module}/bin/${each.key}.sh" # expect
  }
}

resource "terraform_data" "relative" {
  provisioner "local-exec" {
    command = "./seven.sh"
  }
}

resource "terraform_data" "default" {
  provisioner "local-exec" {
    command = "${path.module}/${var.name}.sh"
  }
}

resource "terraform_data" "root" {
  provisioner "local-exec" {
    command = "${path.root}/eight.sh"
  }
}

resource "terraform_data" "guarded" {
  provisioner "local-exec" {
    command = "if [ -x ${path.module}/hook.sh ]; then ${path.module}/hook.sh; fi"
  }
}

resource "terraform_data" "optional" {
  count = fileexists("${path.module}/extra.sh") ? 1 : 0

  provisioner "local-exec" {
    command = "${path.module}/extra.sh"
  }
}

resource "terraform_data" "one_arm" {
  provisioner "local-exec" {
    command = var.name == "" ? "${path.module}/nine.sh" : "true"
  }
}

resource "terraform_data" "ignored_folder" {
  connection {
    host = var.host
  }

  provisioner "file" {
    source      = "${path.module}/out"
    destination = "x"
  }
}

resource "terraform_data" "folder" {
  connection {
    host = var.host
  }

  provisioner "file" {
    source      = "${path.module}/bin/"
    destination = "x"
  }
}

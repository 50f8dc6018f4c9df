variable "blank" {
  default = ""
}

module "child" {
  source = "./child"
  login  = "example-argument"
}

resource "terraform_data" "bastion" {
  connection {
    bastion_password = "example-bastion" # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "number" {
  connection {
    password = 123456 # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "tfvars" {
  connection {
    password = var.assigned # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "one_arm" {
  connection {
    password = var.is_lab ? "example-arm" : var.unset # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "fallback" {
  connection {
    password = coalesce(var.unset, "example-fallback") # expect
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "ignored_tfvars" {
  connection {
    password = var.private
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "blank" {
  connection {
    password = var.blank
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "null" {
  connection {
    password = null
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "compared" {
  connection {
    password = var.stage == "lab" ? var.unset : null
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "partly_generated" {
  connection {
    password = "Aa1-${random_password.admin.result}"
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "looked_up" {
  connection {
    password = lookup(var.logins, "admin", "")
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

resource "terraform_data" "absent_file" {
  connection {
    password = file("~/.ledger-password")
  }

  provisioner "remote-exec" {
    inline = ["true"]
  }
}

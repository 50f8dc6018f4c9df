resource "terraform_data" "or_exit" {
  provisioner "local-exec" {
    command = "test -n '${var.a}' || { echo empty >&2; exit 1; }" # expect
  }
}

resource "terraform_data" "status" {
  provisioner "local-exec" {
    command = "exit ${var.a == var.b ? 0 : 1}" # expect
  }
}

resource "terraform_data" "subject" {
  provisioner "local-exec" {
    command = "case ${var.a} in x|y) ;; *) exit 1 ;; esac" # expect
  }
}

resource "terraform_data" "pattern" {
  provisioner "local-exec" {
    command = "echo ${var.a} | grep -Eq '^v[0-9]+$'" # expect
  }
}

resource "terraform_data" "environment" {
  provisioner "local-exec" {
    command = "[ \"$A\" = x ]" # expect

    environment = { A = var.a }
  }
}

resource "terraform_data" "switched_on" {
  for_each = toset(var.unknown_zones)

  provisioner "local-exec" {
    command = "false" # expect
  }
}

resource "terraform_data" "callers_environment" {
  provisioner "local-exec" {
    command = "[ \"$USER\" = ${var.a} ]"
  }
}

resource "terraform_data" "file" {
  provisioner "local-exec" {
    command = "[ -f ${var.a} ]"
  }
}

resource "terraform_data" "always_fails" {
  provisioner "local-exec" {
    command = "echo ${var.a}; exit 1"
  }
}

resource "terraform_data" "never_fails" {
  provisioner "local-exec" {
    command = "if [ ${var.a} = x ]; then echo odd; fi"
  }
}

resource "terraform_data" "guards_work" {
  provisioner "local-exec" {
    command = "[ ${var.a} = x ] && deploy"
  }
}

resource "terraform_data" "directive" {
  provisioner "local-exec" {
    command = "%{if var.a != var.b}exit 1%{endif}" # expect
  }
}

resource "terraform_data" "both" {
  provisioner "local-exec" {
    command = "make >& build.log" # expect
  }
}

resource "terraform_data" "port" {
  provisioner "local-exec" {
    command = "echo > /dev/tcp/db/5432" # expect
  }
}

resource "terraform_data" "silent" {
  provisioner "local-exec" {
    command = "read -rs a" # expect
  }
}

resource "terraform_data" "traps" {
  provisioner "local-exec" {
    command = "set -Eeu"
  }
}

resource "terraform_data" "root" {
  provisioner "local-exec" {
    command = "[[ -d / ]]" # expect
  }
}

resource "terraform_data" "descriptor" {
  provisioner "local-exec" {
    command = "echo a >&2"
  }
}

resource "terraform_data" "raw" {
  provisioner "local-exec" {
    command = "read -r a"
  }
}

resource "null_resource" "empty_map" { # expect
  triggers = {}

  provisioner "local-exec" {
    command = "ledgerctl ${var.release}"
  }
}

resource "terraform_data" "null" { # expect
  triggers_replace = null

  provisioner "local-exec" {
    command = "ledgerctl ${var.release}"
  }

  lifecycle {
    replace_triggered_by = []
  }
}

resource "terraform_data" "script_after_cd" { # expect
  provisioner "local-exec" {
    command = "cd scripts && ./seed.sh"
  }
}

resource "terraform_data" "redirected" { # expect
  provisioner "local-exec" {
    command = "psql < sql/one.sql"
  }
}

resource "terraform_data" "option_value" { # expect
  provisioner "local-exec" {
    command = "psql --file=sql/one.sql"
  }
}

resource "terraform_data" "glob" { # expect
  provisioner "local-exec" {
    command = "cat sql/*.sql"
  }
}

resource "terraform_data" "file_in_environment" { # expect
  provisioner "local-exec" {
    command = "ledgerctl load"

    environment = { QUERY = "${path.module}/sql/one.sql" }
  }
}

resource "terraform_data" "other_language" { # expect
  provisioner "local-exec" {
    command = "& ./scripts/seed.sh"

    interpreter = ["pwsh", "-Command"]
  }
}

resource "terraform_data" "guarded_format" { # expect
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["blkid /dev/sdb || mkfs.ext4 /dev/sdb"]
  }

  provisioner "file" {
    source      = "sql/one.sql"
    destination = "/tmp/upload"
  }
}

resource "terraform_data" "format" { # expect: note
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["sudo mkfs.ext4 /dev/sdb"]
  }

  provisioner "file" {
    source      = "sql/one.sql"
    destination = "/tmp/upload"
  }
}

resource "terraform_data" "target_named_like_a_folder" { # expect: note
  provisioner "local-exec" {
    command = "make test"
  }
}

resource "terraform_data" "own_file" { # expect: note
  provisioner "local-exec" {
    command = "date > test/data.txt && cat test/data.txt"
  }
}

resource "terraform_data" "edited_in_place" { # expect: note
  provisioner "local-exec" {
    command = "sed -i s/a/b/ test/data.txt"
  }
}

resource "terraform_data" "uploads_its_own_file" { # expect: note
  connection {
    host = var.host
  }

  provisioner "local-exec" {
    command = "date > stamp.txt"
  }

  provisioner "file" {
    source      = "stamp.txt"
    destination = "/tmp/upload"
  }
}

resource "terraform_data" "folder_only" { # expect: note
  provisioner "local-exec" {
    command = "mkdir -p ${var.folder} && sleep 5"
  }
}

resource "terraform_data" "set_member" { # expect: note
  for_each = toset(var.regions)

  provisioner "local-exec" {
    command = "ledgerctl ${each.value}"
  }
}

resource "terraform_data" "field_of_the_key" { # expect: note
  for_each = { for user in var.users : user.name => user }

  provisioner "local-exec" {
    command = "ledgerctl ${each.value.name}"
  }
}

resource "terraform_data" "counted_by_a_variable" { # expect: note
  count = var.enabled ? 1 : 0

  provisioner "local-exec" {
    command = "ledgerctl ${self.id} ${timestamp()}"
  }
}

resource "terraform_data" "local_and_remote" { # expect: note
  connection {
    host = var.host
  }

  provisioner "local-exec" {
    command = "ledgerctl ${var.release}"
  }

  provisioner "remote-exec" {
    inline = ["uptime"]
  }
}

resource "null_resource" "left_to_the_caller" {
  triggers = var.triggers

  provisioner "local-exec" {
    command = "ledgerctl ${var.release}"
  }
}

resource "terraform_data" "destroy_only" {
  provisioner "local-exec" {
    when    = destroy
    command = "ledgerctl withdraw"
  }
}

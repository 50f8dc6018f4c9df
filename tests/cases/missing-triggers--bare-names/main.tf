resource "terraform_data" "file_option" { # expect
  provisioner "local-exec" {
    command = "docker build -f Dockerfile ."
  }
}

resource "terraform_data" "build_context" { # expect
  provisioner "local-exec" {
    command = "docker build -t ledger app"
  }
}

resource "terraform_data" "a_target_that_is_also_a_folder" { # expect: note
  provisioner "local-exec" {
    command = "ledgerctl restart app"
  }
}

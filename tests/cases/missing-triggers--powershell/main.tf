resource "terraform_data" "only_sleeps" { # expect: note
  provisioner "local-exec" {
    command     = "Start-Sleep -Seconds ${var.delay}"
    interpreter = ["pwsh", "-Command"]
  }
}

resource "terraform_data" "sleeps_and_acts" { # expect
  provisioner "local-exec" {
    command     = "Start-Sleep 5; Publish-Ledger ${var.release}"
    interpreter = ["pwsh", "-Command"]
  }
}

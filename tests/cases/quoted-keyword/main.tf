resource "terraform_data" "all" {
  provisioner "local-exec" {
    command    = "true"
    when       = "create" # expect
    on_failure = "fail" # expect
  }

  provisioner "local-exec" {
    command = "true"
    when    = "never"
  }
}

removed {
  from = terraform_data.gone

  lifecycle {
    destroy = true
  }

  provisioner "local-exec" {
    command = "true"
    when    = "destroy" # expect
  }
}

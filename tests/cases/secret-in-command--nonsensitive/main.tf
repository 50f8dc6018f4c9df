variable "region" {
  sensitive = true
}

resource "terraform_data" "still_a_password" {
  provisioner "local-exec" {
    command = "ledgerctl join ${nonsensitive(random_password.join.result)}" # expect
  }
}

resource "terraform_data" "vouched_for" {
  provisioner "local-exec" {
    command = "ledgerctl place ${nonsensitive(var.region)}"
  }
}

resource "terraform_data" "document" {
  provisioner "local-exec" {
    command = "ledgerctl load <<EOF\n${file("${path.module}/policy.json")}\nEOF" # expect
  }
}

resource "terraform_data" "one_word" {
  provisioner "local-exec" {
    command = "ledgerctl load <<EOF\n${file("${path.module}/VERSION")}\nEOF"
  }
}

resource "terraform_data" "public_key" {
  provisioner "local-exec" {
    command = "ledgerctl load <<EOF\n${file("${path.module}/deploy.pub")}\nEOF"
  }
}

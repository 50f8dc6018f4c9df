resource "terraform_data" "data_that_looks_like_the_option" {
  provisioner "local-exec" {
    command = "curl -d -k https://ledger.example"
  }
}

resource "terraform_data" "file_named_like_this_machine" {
  provisioner "local-exec" {
    command = "curl -k -o localhost $URL" # expect
  }
}

resource "terraform_data" "wget_file_named_like_this_machine" {
  provisioner "local-exec" {
    command = "wget --no-check-certificate -O localhost $URL" # expect
  }
}

resource "terraform_data" "header_names_another_machine" {
  provisioner "local-exec" {
    command = "curl -k -H Origin:https://ledger.example localhost:8443"
  }
}

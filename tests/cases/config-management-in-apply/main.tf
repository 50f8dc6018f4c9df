resource "terraform_data" "salt" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["sudo salt-call --local state.apply"] # expect
  }
}

resource "terraform_data" "once" {
  provisioner "local-exec" {
    command = "cd ansible && ansible-playbook a.yml && ansible-playbook b.yml" # expect
  }
}

resource "terraform_data" "preparation" {
  provisioner "local-exec" {
    command = "pip install ansible; ansible-galaxy install role; ansible-playbook --syntax-check a.yml"
  }
}

resource "terraform_data" "queries" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["puppet --version; salt-call test.ping"]
  }
}

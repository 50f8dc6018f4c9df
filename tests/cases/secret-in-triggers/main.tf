resource "terraform_data" "encoded" {
  triggers_replace = base64encode(jsonencode({ login = var.db_password })) # expect
}

resource "terraform_data" "other_key_read" {
  triggers_replace = {
    name  = var.name
    token = var.api_token # expect
  }

  provisioner "local-exec" {
    command = "ledgerctl ${self.triggers_replace.name}"
  }
}

resource "terraform_data" "other_item_read" {
  triggers_replace = [var.name, var.api_token] # expect

  provisioner "local-exec" {
    command = "ledgerctl ${self.triggers_replace[0]}"
  }
}

resource "terraform_data" "ignored_but_stored" {
  triggers_replace = [var.api_token] # expect

  lifecycle {
    ignore_changes = all
  }
}

resource "terraform_data" "read_by_the_connection" {
  triggers_replace = { key = var.private_key }

  connection {
    host        = "web"
    private_key = self.triggers_replace["key"]
  }

  provisioner "remote-exec" {
    inline = ["uptime"]
  }
}

resource "terraform_data" "read_as_a_whole" {
  triggers_replace = { TOKEN = var.api_token }

  provisioner "local-exec" {
    command = "ledgerctl login"

    environment = self.triggers_replace
  }
}

resource "terraform_data" "hashed" {
  triggers_replace = [md5("${var.name}:${var.api_token}")]
}

resource "terraform_data" "only_tested" {
  triggers_replace = [var.api_token != ""]
}

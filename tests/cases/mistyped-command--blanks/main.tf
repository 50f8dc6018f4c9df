variable "blank" {
  default = "<https://your-host/path>"
}

variable "real" {
  default = "https://example.com/path"
}

resource "terraform_data" "blank" {
  provisioner "local-exec" {
    command = "sed -i 's/URL/${var.blank}/' app.conf"
  }
}

resource "terraform_data" "real" {
  provisioner "local-exec" {
    command = "sed -i 's/URL/${var.real}/' app.conf" # expect
  }
}

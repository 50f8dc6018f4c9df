variable "on" {
  default = true
}

variable "size" {
  default = 1
}

resource "terraform_data" "one" {
  count = 1

  provisioner "local-exec" {
    command = "echo ${terraform_data.one[count.index].id}" # expect
  }

  provisioner "local-exec" {
    command = "echo ${terraform_data.one[0].id}"
  }
}

resource "terraform_data" "switched" {
  count = var.on ? 1 : 0

  provisioner "local-exec" {
    command = "echo ${terraform_data.switched[count.index].id}" # expect
  }
}

resource "terraform_data" "sized" {
  count = var.size

  connection {
    host = element(terraform_data.sized.*.id, count.index) # expect: error
  }

  provisioner "local-exec" {
    command = "echo ${length(terraform_data.sized)}" # expect: error
  }

  provisioner "local-exec" {
    command = "echo ${terraform_data.sized.0.id}"
  }
}

resource "terraform_data" "keyed" {
  for_each = { a = 1, b = 2 }

  provisioner "local-exec" {
    command = "echo ${terraform_data.keyed["a"].id} ${terraform_data.one[0].id}"
  }
}

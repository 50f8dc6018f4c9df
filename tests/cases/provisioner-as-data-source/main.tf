resource "terraform_data" "working_dir" {
  provisioner "local-exec" {
    command = "token > a.txt" # expect

    working_dir = "${path.module}/out"
  }
}

resource "terraform_data" "downloaded" {
  provisioner "local-exec" {
    command = "scp web:/etc/b.conf ." # expect
  }
}

resource "terraform_data" "unknown_part" {
  provisioner "local-exec" {
    command = "token > ${path.module}/${var.name}.txt" # expect
  }
}

resource "terraform_data" "absolute" {
  provisioner "local-exec" {
    command = "curl -fo /tmp/c.json https://example.com/c" # expect
  }
}

resource "terraform_data" "other_unknown_part" {
  provisioner "local-exec" {
    command = "token > ${path.module}/${var.other}.txt"
  }
}

resource "terraform_data" "elsewhere" {
  provisioner "local-exec" {
    command = "cd sub && token > d.txt"
  }
}

resource "terraform_data" "touched" {
  provisioner "local-exec" {
    command = "touch d.txt"
  }
}

resource "terraform_data" "remote" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["token > d.txt"]
  }
}

output "read_0" {
  value = file("out/a.txt")
}

output "read_1" {
  value = file("${path.module}/b.conf")
}

output "read_2" {
  value = file("${path.module}/${var.name}.txt")
}

output "read_3" {
  value = file("/tmp/c.json")
}

output "read_4" {
  value = file("d.txt")
}

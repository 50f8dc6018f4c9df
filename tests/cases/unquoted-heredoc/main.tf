locals {
  lines = "first\nsecond\n"
  whole = "load <<END\nhome = $HOME\nname = ${var.name}\nEND"
}

resource "terraform_data" "template" {
  provisioner "local-exec" {
    command = "load <<END\n${templatefile("${path.module}/site.tftpl", { port = 80 })}\nEND" # expect
  }
}

resource "terraform_data" "absent_file" {
  provisioner "local-exec" {
    command = "load <<-END\n${file(var.manifest)}\nEND" # expect
  }
}

resource "terraform_data" "local_lines" {
  provisioner "local-exec" {
    command = "load <<END\n${local.lines}\nEND" # expect
  }
}

resource "terraform_data" "yaml" {
  provisioner "local-exec" {
    command = "load <<END\n${yamlencode(var.settings)}\nEND" # expect
  }
}

resource "terraform_data" "double_quoted" {
  provisioner "local-exec" {
    command = "load <<\"END\"\n${local.lines}\nEND"
  }
}

resource "terraform_data" "backslash" {
  provisioner "local-exec" {
    command = "load <<\\END\n${local.lines}\nEND"
  }
}

resource "terraform_data" "encoded" {
  provisioner "local-exec" {
    command = "load <<END\n${filebase64(var.manifest)}\nEND"
  }
}

resource "terraform_data" "unknown_value" {
  provisioner "local-exec" {
    command = "load <<END\nname = ${var.name}\nEND"
  }
}

resource "terraform_data" "one_line_file" {
  provisioner "local-exec" {
    command = "load <<END\nversion = ${file("${path.module}/version.txt")}\nEND"
  }
}

resource "terraform_data" "public_key" {
  provisioner "local-exec" {
    command = "load <<END\n${file("~/.ssh/id_ed25519.pub")}\nEND"
  }
}

resource "terraform_data" "own_lines" {
  provisioner "local-exec" {
    command = local.whole
  }
}

resource "terraform_data" "own_lines_in_file" {
  provisioner "local-exec" {
    command = file("${path.module}/load.sh")
  }
}

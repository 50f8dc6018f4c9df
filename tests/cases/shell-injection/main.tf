variable "greeting" {
  default = "hello"
}

variable "hook" {
  default = "make deploy && make verify"
}

variable "replicas" {
  default = 2
}

variable "ports" {
  type = list(number)
}

variable "site" {
  type = object({ title = string, port = number })
}

locals {
  rename = "rename ${var.title}"
}

resource "terraform_data" "defaulted" {
  provisioner "local-exec" {
    command = "greet '${var.greeting}'" # expect
  }
}

resource "terraform_data" "through_local" {
  provisioner "local-exec" {
    command = local.rename # expect
  }
}

resource "terraform_data" "field" {
  provisioner "local-exec" {
    command = "greet ${var.site.title}" # expect
  }
}

resource "terraform_data" "data_source" {
  provisioner "local-exec" {
    command = "greet ${data.external.user.result.name}" # expect
  }
}

resource "terraform_data" "folder_of_program" {
  provisioner "local-exec" {
    command = "${var.tools}/deploy.sh" # expect
  }
}

resource "terraform_data" "secret_alone" {
  provisioner "local-exec" {
    command = "login ${var.api_token}" # expect
  }
}

resource "terraform_data" "number_field" {
  provisioner "local-exec" {
    command = "listen ${var.site.port}"
  }
}

resource "terraform_data" "numbers" {
  provisioner "local-exec" {
    command = "listen ${join(" ", var.ports)}"
  }
}

resource "terraform_data" "untyped_number" {
  provisioner "local-exec" {
    command = "scale ${var.replicas}"
  }
}

resource "terraform_data" "whole_default" {
  provisioner "local-exec" {
    command = var.hook
  }
}

resource "terraform_data" "program" {
  provisioner "local-exec" {
    command = "sudo ${var.kubectl} get nodes"
  }
}

resource "terraform_data" "nested_command" {
  provisioner "local-exec" {
    command = "bash -c '${var.step}'"
  }
}

resource "terraform_data" "encoded" {
  provisioner "local-exec" {
    command = "load ${base64encode(var.greeting)} ${urlencode(var.title)} ${md5(var.title)}"
  }
}

resource "terraform_data" "condition" {
  provisioner "local-exec" {
    command = var.title == "" ? "reset" : "keep"
  }
}

resource "terraform_data" "resource_attribute" {
  provisioner "local-exec" {
    command = "greet ${aws_instance.web.id}"
  }
}

resource "terraform_data" "quoted_heredoc" {
  provisioner "local-exec" {
    command = "cat > title <<'END'\n${var.title}\nEND"
  }
}

resource "terraform_data" "python" {
  provisioner "local-exec" {
    command = "print('${var.title}')"
    interpreter = ["python3", "-c"]
  }
}

resource "terraform_data" "data" {
  provisioner "local-exec" {
    command = "curl -d name=shop https://example.com/a" # expect
  }
}

resource "terraform_data" "attached_method" {
  provisioner "local-exec" {
    command = "curl -sXDELETE https://example.com/a" # expect
  }
}

resource "terraform_data" "f_in_a_value" {
  provisioner "local-exec" {
    command = "curl -ofile https://example.com/a" # expect
  }
}

resource "terraform_data" "remote_name" {
  provisioner "local-exec" {
    command = "sudo /usr/bin/curl -LO https://example.com/a" # expect
  }
}

resource "terraform_data" "redirected" {
  provisioner "local-exec" {
    command = "curl https://example.com/a > a" # expect
  }
}

resource "terraform_data" "teed" {
  provisioner "local-exec" {
    command = "curl https://example.com/a | sudo tee /etc/a" # expect
  }
}

resource "terraform_data" "unknown_url" {
  provisioner "local-exec" {
    command = "curl --json {} -H \"$AUTH\" ${var.value}" # expect
  }
}

resource "terraform_data" "nested" {
  provisioner "local-exec" {
    command = "sh -c 'curl -T a https://example.com/a'" # expect
  }
}

resource "terraform_data" "made_executable" {
  provisioner "local-exec" {
    command = "curl -o a https://example.com/a && chmod +x a" # expect
  }
}

resource "terraform_data" "fails" {
  provisioner "local-exec" {
    command = "curl --fail-with-body -d a https://example.com/a"
  }
}

resource "terraform_data" "only_reads" {
  provisioner "local-exec" {
    command = "curl -so /dev/null https://example.com/a"
  }
}

resource "terraform_data" "query" {
  provisioner "local-exec" {
    command = "curl -G -d q=1 https://example.com/a"
  }
}

resource "terraform_data" "unknown_options" {
  provisioner "local-exec" {
    command = "curl ${var.value} -d a https://example.com/a"
  }
}

resource "terraform_data" "config" {
  provisioner "local-exec" {
    command = "curl -K options -d a https://example.com/a"
  }
}

resource "terraform_data" "captured" {
  provisioner "local-exec" {
    command = "answer=$(curl -d a https://example.com/a)"
  }
}

resource "terraform_data" "searched" {
  provisioner "local-exec" {
    command = "curl -d a https://example.com/a | grep -q ok"
  }
}

resource "terraform_data" "inspected" {
  provisioner "local-exec" {
    command = "curl -o a.json https://example.com/a && jq -e .id a.json"
  }
}

resource "terraform_data" "headers" {
  provisioner "local-exec" {
    command = "curl -D head -d a https://example.com/a && grep -q 201 head"
  }
}

resource "terraform_data" "summed" {
  provisioner "local-exec" {
    command = "curl -O https://example.com/a && shasum -c SUMS"
  }
}

resource "terraform_data" "ftp" {
  provisioner "local-exec" {
    command = "curl -O ftp://example.com/a"
  }
}

resource "terraform_data" "discarded" {
  provisioner "local-exec" {
    command = "curl -d a https://example.com/a || true"
  }
}

resource "terraform_data" "best_effort" {
  provisioner "local-exec" {
    command    = "curl -d a https://example.com/a"
    on_failure = continue
  }
}

resource "terraform_data" "mentioned" {
  provisioner "local-exec" {
    command = "echo 'curl -d a https://example.com/a'"
  }
}

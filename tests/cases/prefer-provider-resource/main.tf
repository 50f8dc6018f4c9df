resource "terraform_data" "fed" {
  provisioner "local-exec" {
    command = "echo '${var.manifest}' | kubectl -n web apply -f -" # expect: note
  }
}

resource "terraform_data" "prepared" {
  provisioner "local-exec" {
    command = "cd src && zip -r ../app.zip . && echo done" # expect: note
  }
}

resource "terraform_data" "nested" {
  provisioner "local-exec" {
    command = "bash -c 'ssh-keygen -t ed25519 -f id'" # expect: note
  }
}

resource "terraform_data" "download" {
  provisioner "local-exec" {
    command = "aws s3 cp s3://bucket/key key"
  }
}

resource "terraform_data" "recursive" {
  provisioner "local-exec" {
    command = "aws s3 cp site s3://bucket --recursive"
  }
}

resource "terraform_data" "known_hosts" {
  provisioner "local-exec" {
    command = "ssh-keygen -R ${var.host}"
  }
}

resource "terraform_data" "dry_run" {
  provisioner "local-exec" {
    command = "kubectl apply --dry-run=server -f a.yaml"
  }
}

resource "terraform_data" "loop" {
  provisioner "local-exec" {
    command = "for f in a b; do kubectl apply -f $f; done"
  }
}

resource "terraform_data" "generated" {
  provisioner "local-exec" {
    command = "kustomize build . | kubectl apply -f -"
  }
}

resource "terraform_data" "remote" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["kubectl apply -f a.yaml"]
  }
}

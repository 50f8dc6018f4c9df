resource "terraform_data" "far" {
  provisioner "local-exec" {
    when    = destroy # expect
    command = "true"
  }

  provisioner "local-exec" {
    when    = destroy
    command = "true"
  }

  lifecycle {
    create_before_destroy = false
  }
}

locals {
  far  = terraform_data.far.id
  loop = [local.loop, terraform_data.looped.id]
}

resource "terraform_data" "between" {
  input = local.far
}

resource "terraform_data" "first" {
  depends_on = [terraform_data.between]

  lifecycle {
    create_before_destroy = true
  }
}

resource "terraform_data" "downstream" {
  input = terraform_data.first.id

  provisioner "local-exec" {
    when    = destroy
    command = "true"
  }
}

resource "terraform_data" "looped" {
  provisioner "local-exec" {
    when    = destroy
    command = "true"
  }
}

resource "terraform_data" "overridden" {
  provisioner "local-exec" {
    when    = destroy
    command = "true"
  }
}

resource "terraform_data" "last" {
  input = terraform_data.overridden.id

  lifecycle {
    create_before_destroy = true
  }
}

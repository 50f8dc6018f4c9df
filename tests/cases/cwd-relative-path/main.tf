module "child" {
  source = "./child"
  script = "./a.sh"
}

resource "terraform_data" "root" {
  provisioner "local-exec" {
    command = "./both.sh"
  }
}

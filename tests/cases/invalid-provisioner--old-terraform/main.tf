terraform {
  required_version = "~> 0.13.0"
}

resource "null_resource" "node" {
  provisioner "chef" {
    node_name = "a"
  }
}

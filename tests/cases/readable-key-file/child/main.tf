variable "body" {}

resource "local_file" "passed" {
  filename = "passed"
  content  = var.body # expect
}

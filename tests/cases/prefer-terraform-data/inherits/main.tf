terraform {
  required_version = ">= 0.13"
}

module "child" {
  source = "./child"
}

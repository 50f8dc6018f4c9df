module "it" {
  source   = "./.."
  replaced = file("~/.ssh/real")
}

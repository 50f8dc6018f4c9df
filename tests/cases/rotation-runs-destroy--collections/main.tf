module "nodes" {
  source = "./nodes"
  login  = random_password.login.result
  nodes  = { for each in civo_instance.all : each.id => { name = each.hostname, password = each.initial_password } }
}

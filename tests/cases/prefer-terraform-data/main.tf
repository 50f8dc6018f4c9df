resource "null_resource" "quoted" {} # expect

resource null_resource bare {} # expect

resource "terraform_data" "built_in" {}

data "null_data_source" "values" {}

# resource "null_resource" "commented" {}

removed {
  from = null_resource.gone

  provisioner "local-exec" {
    when    = destroy
    command = "ledgerctl forget"
  }
}

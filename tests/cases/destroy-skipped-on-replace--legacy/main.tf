resource "null_resource" "optional_dependant" {
  provisioner "local-exec" {
    when    = "destroy"
    command = "ledgerctl withdraw"
  }
}

resource "null_resource" "optional" {
  count      = "${var.enabled ? 1 : 0}"
  depends_on = ["null_resource.optional_dependant"]

  lifecycle {
    create_before_destroy = true
  }
}

resource "null_resource" "certain_dependant" {
  provisioner "local-exec" {
    when    = "destroy" # expect
    command = "ledgerctl withdraw"
  }
}

resource "null_resource" "certain" {
  depends_on = ["null_resource.certain_dependant"]

  lifecycle {
    create_before_destroy = true
  }
}

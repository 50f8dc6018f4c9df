resource "aws_instance" "web" {
  depends_on = [aws_vpc.main]

  provisioner "local-exec" {
    when    = "destroy"
    command = "ledgerctl withdraw"
  }
}

resource "terraform_data" "last" {
  input = "fixed"
}

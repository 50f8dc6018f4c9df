variable "hook" {
  type = string
}

terraform {
  required_version = ">= 1.0"
}

resource "null_resource" "admitted" {} # expect: note

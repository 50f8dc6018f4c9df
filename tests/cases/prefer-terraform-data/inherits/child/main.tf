resource "null_resource" "inherited" {} # expect: note

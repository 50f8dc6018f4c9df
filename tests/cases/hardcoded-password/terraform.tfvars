assigned = "example-assigned"

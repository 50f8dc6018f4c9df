private = "example-private"

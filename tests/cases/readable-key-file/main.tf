module "child" {
  source = "./child"
  body   = tls_private_key.deploy.private_key_pem
}

resource "local_sensitive_file" "opened" {
  filename        = "opened"
  content         = tls_private_key.deploy.private_key_pem
  file_permission = "0644" # expect
}

resource "local_file" "number" {
  filename        = "number"
  content         = tls_private_key.deploy.private_key_pem
  file_permission = 644 # expect
}

resource "local_file" "bundle" {
  filename = "bundle"
  content  = "${var.api_token}${tls_private_key.deploy.private_key_openssh}" # expect
}

resource "local_file" "decoded" {
  filename = "decoded"
  content  = base64decode(google_service_account_key.ci.private_key) # expect
}

resource "local_file" "variable" {
  filename = "variable"
  content  = var.ssh_private_key # expect
}

resource "local_file" "read_only" {
  filename        = "read_only"
  content         = tls_private_key.deploy.private_key_pem
  file_permission = "400"
}

resource "local_file" "group" {
  filename        = "group"
  content         = tls_private_key.deploy.private_key_pem
  file_permission = "0640"
}

resource "local_file" "unknown_mode" {
  filename        = "unknown_mode"
  content         = tls_private_key.deploy.private_key_pem
  file_permission = var.mode
}

resource "local_file" "path" {
  filename = "path"
  content  = "web ansible_ssh_private_key_file=${var.ssh_private_key}"
}

resource "local_file" "hash" {
  filename = "hash"
  content  = sha256(tls_private_key.deploy.private_key_pem)
}

resource "local_file" "certificate" {
  filename = "certificate"
  content  = tls_self_signed_cert.web.cert_pem
}

resource "local_file" "other_secret" {
  filename = "other_secret"
  content  = var.api_token
}

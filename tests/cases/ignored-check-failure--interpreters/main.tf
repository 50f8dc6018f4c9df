resource "terraform_data" "python_text" {
  provisioner "local-exec" {
    interpreter = ["python3", "-c"]
    command     = "import yaml; yaml.safe_load(open('${path.module}/values.yaml'))"
    on_failure  = continue # expect
  }
}

resource "terraform_data" "validator_as_interpreter" {
  provisioner "local-exec" {
    interpreter = ["python3", "-m", "json.tool"]
    command     = "settings.json"
    on_failure  = continue # expect
  }
}

resource "terraform_data" "named_file" {
  provisioner "local-exec" {
    interpreter = ["/bin/bash"]
    command     = "${path.module}/verify.sh"
    on_failure  = continue # expect
  }
}

resource "terraform_data" "python_that_does_something" {
  provisioner "local-exec" {
    interpreter = ["python3", "-c"]
    command     = "import json, requests; requests.post('https://chat.example.com', json.load(open('a.json')))"
    on_failure  = continue
  }
}

resource "terraform_data" "powershell" {
  provisioner "local-exec" {
    interpreter = ["PowerShell", "-Command"]
    command     = "Write-Host 'nginx -t'"
    on_failure  = continue
  }
}

resource "terraform_data" "over_ssh" {
  provisioner "local-exec" {
    command    = "ssh -i key web 'sudo nginx -t'"
    on_failure = continue # expect
  }
}

resource "terraform_data" "in_container" {
  provisioner "local-exec" {
    command    = "docker exec -u root web nginx -t"
    on_failure = continue # expect
  }
}

resource "terraform_data" "in_venv" {
  provisioner "local-exec" {
    command    = "poetry run pytest"
    on_failure = continue # expect
  }
}

resource "terraform_data" "parsed" {
  provisioner "local-exec" {
    command    = "jq . config.json > /dev/null"
    on_failure = continue # expect
  }
}

resource "terraform_data" "loaded" {
  provisioner "local-exec" {
    command    = "python3 -c 'import json, sys; json.load(sys.stdin)' < a.json"
    on_failure = continue # expect
  }
}

resource "terraform_data" "dry" {
  provisioner "local-exec" {
    command    = "kubectl apply --dry-run=server -f a.yaml"
    on_failure = continue # expect
  }
}

resource "terraform_data" "same" {
  provisioner "local-exec" {
    command    = "cmp a b"
    on_failure = continue # expect
  }
}

resource "terraform_data" "check_db" {
  provisioner "local-exec" {
    command    = "psql -h db -c 'select 1'"
    on_failure = continue # expect
  }
}

resource "terraform_data" "smoke" {
  provisioner "local-exec" {
    command    = "wget -qO- http://web/ | grep -q ok"
    on_failure = continue # expect
  }
}

resource "terraform_data" "reload" {
  provisioner "local-exec" {
    command    = "docker exec web nginx -s reload"
    on_failure = continue
  }
}

resource "terraform_data" "tooling" {
  provisioner "local-exec" {
    command    = "docker exec web npm install eslint"
    on_failure = continue
  }
}

resource "terraform_data" "notify" {
  provisioner "local-exec" {
    command    = "curl -d a https://example.com | jq ."
    on_failure = continue
  }
}

resource "terraform_data" "reformat" {
  provisioner "local-exec" {
    command    = "jq . a.json > b.json"
    on_failure = continue
  }
}

resource "terraform_data" "rewrite" {
  provisioner "local-exec" {
    command    = "python3 -c 'import json, os; os.remove(json.load(open(0)))'"
    on_failure = continue
  }
}

resource "terraform_data" "test_data" {
  provisioner "local-exec" {
    command    = "psql -c 'delete from a'"
    on_failure = continue
  }
}

resource "terraform_data" "show_changes" {
  provisioner "local-exec" {
    command    = "diff a b"
    on_failure = continue
  }
}

resource "terraform_data" "guards_reload" {
  provisioner "local-exec" {
    command    = "nginx -t && systemctl reload nginx"
    on_failure = continue # expect
  }
}

resource "terraform_data" "runner" {
  provisioner "local-exec" {
    command    = "cd api && go test ./..."
    on_failure = continue # expect
  }
}

resource "terraform_data" "probe" {
  provisioner "local-exec" {
    command    = "curl -sf localhost:8080/actuator/health"
    on_failure = continue # expect
  }
}

resource "terraform_data" "closing_test" {
  provisioner "local-exec" {
    command    = "./render.sh; grep -q shop out || exit 1"
    on_failure = continue # expect
  }
}

resource "terraform_data" "bare_test" {
  provisioner "local-exec" {
    command    = "test -s out.json"
    on_failure = continue # expect
  }
}

resource "terraform_data" "named_script" {
  provisioner "local-exec" {
    command    = "python3 scripts/check_config.py"
    on_failure = continue # expect
  }
}

resource "terraform_data" "smoke" {
  provisioner "local-exec" {
    command    = "shopctl status"
    on_failure = continue # expect
  }
}

resource "terraform_data" "verify_install" {
  provisioner "local-exec" {
    command    = "python3 run.py"
    on_failure = continue # expect
  }
}

resource "terraform_data" "from_file" {
  provisioner "remote-exec" {
    script     = "health.sh"
    on_failure = continue # expect
  }
}

resource "terraform_data" "colon" {
  provisioner "local-exec" {
    command = "xmllint --noout a.xml || :" # expect
  }
}

resource "terraform_data" "reported" {
  provisioner "local-exec" {
    command = "helm lint . && echo good || echo bad" # expect
  }
}

resource "terraform_data" "not_deciding" {
  provisioner "local-exec" {
    command    = "nginx -t; ./notify.sh"
    on_failure = continue
  }
}

resource "terraform_data" "before_reboot" {
  provisioner "local-exec" {
    command    = "sshd -t && reboot"
    on_failure = continue
  }
}

resource "terraform_data" "guards_work" {
  provisioner "local-exec" {
    command    = "[ -n \"$HOOK\" ] || exit 1; curl -fd done \"$HOOK\""
    on_failure = continue
  }
}

resource "terraform_data" "heartbeat" {
  provisioner "local-exec" {
    command    = "curl -fsS https://hc-ping.com/abc"
    on_failure = continue
  }
}

resource "terraform_data" "status_page_asset" {
  provisioner "local-exec" {
    command    = "curl -f https://example.com/health-tips.png"
    on_failure = continue
  }
}

resource "terraform_data" "words" {
  provisioner "local-exec" {
    command    = "echo validate; mkdir lint"
    on_failure = continue
  }
}

resource "terraform_data" "namespace" {
  provisioner "local-exec" {
    command    = "kubectl -n verify delete job seed"
    on_failure = continue
  }
}

resource "terraform_data" "test" {
  provisioner "local-exec" {
    command    = "./run.sh"
    on_failure = continue
  }
}

resource "terraform_data" "test_greeting" {
  provisioner "local-exec" {
    command    = "echo hello"
    on_failure = continue
  }
}

resource "terraform_data" "seed_test_data" {
  provisioner "local-exec" {
    command    = "./run.sh"
    on_failure = continue
  }
}

resource "terraform_data" "check_in" {
  provisioner "local-exec" {
    command    = "git push"
    on_failure = continue
  }
}

resource "terraform_data" "script_in_folder" {
  provisioner "local-exec" {
    command    = "./test/run.sh"
    on_failure = continue
  }
}

resource "terraform_data" "script_acts" {
  provisioner "local-exec" {
    command    = "./cleanup_test_data.sh"
    on_failure = continue
  }
}

resource "terraform_data" "logged_and_read" {
  provisioner "local-exec" {
    command = <<-EOT
      nginx -t 2> log || true
      if grep -q emerg log; then exit 1; fi
    EOT
  }
}

resource "terraform_data" "default_value" {
  provisioner "local-exec" {
    command = "name=$(jq -e .name a.json || echo none)"
  }
}

resource "terraform_data" "retried" {
  provisioner "local-exec" {
    command = "for try in 1 2; do curl -f localhost/health || true; done"
  }
}

resource "terraform_data" "optional_step" {
  provisioner "local-exec" {
    command = "jq -e .cache a.json && ./warm.sh || true"
  }
}

resource "terraform_data" "on_destroy" {
  provisioner "local-exec" {
    command = "nginx -t || true"
    when    = destroy
  }
}

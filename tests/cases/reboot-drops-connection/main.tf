resource "terraform_data" "after_sleep" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["sleep 5; sudo /sbin/reboot || true"] # expect
  }
}

resource "terraform_data" "if_required" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["[ -f /run/reboot-required ] && sudo shutdown -r +0"] # expect
  }
}

resource "terraform_data" "nested" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["sudo sh -c 'init 6'"] # expect
  }
}

resource "terraform_data" "scheduled" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["shutdown -r", "shutdown -r 02:00", "shutdown -c", "systemctl reboot --when=+5m"]
  }
}

resource "terraform_data" "handed_over" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["systemd-run --on-active=5 reboot", "echo reboot | at now + 1 minute"]
  }
}

resource "terraform_data" "background" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["(sleep 5; reboot) &", "true"]
  }
}

resource "terraform_data" "unknown_time" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["shutdown -r ${var.at}"]
  }
}

resource "terraform_data" "never_called" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["bounce() { reboot; }"]
  }
}

resource "terraform_data" "local" {
  provisioner "local-exec" {
    command = "ssh web sudo reboot"
  }
}

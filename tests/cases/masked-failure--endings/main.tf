resource "terraform_data" "logged" {
  provisioner "remote-exec" {
    inline = [
      "git clone https://example.com/lab.git /opt/lab",
      "/opt/lab/up.sh 2>&1 | tee /opt/lab/up.log", # expect
    ]
  }
}

resource "terraform_data" "logged_with_pipefail" {
  provisioner "remote-exec" {
    inline = [
      "set -o pipefail",
      "./up.sh | tee up.log",
    ]
  }
}

resource "terraform_data" "logged_text" {
  provisioner "remote-exec" {
    inline = [
      "echo a | tee a.txt",
    ]
  }
}

resource "terraform_data" "page_needs_the_server" {
  provisioner "remote-exec" {
    inline = [
      "yum install -y httpd",
      "echo hi | tee /var/www/html/index.html",
    ]
  }
}

resource "terraform_data" "page_hides_the_start" {
  provisioner "remote-exec" {
    inline = [
      "yum install -y httpd",
      "systemctl start httpd", # expect
      "echo hi > /var/www/html/index.html",
    ]
  }
}

resource "terraform_data" "setting_needs_the_package" {
  provisioner "remote-exec" {
    inline = [
      "apt-get install -y nginx",
      "echo a > /etc/nginx/conf.d/a.conf",
    ]
  }
}

resource "terraform_data" "collections" {
  provisioner "remote-exec" {
    inline = [
      "ansible-galaxy collection install a.b", # expect
      "ansible-galaxy collection install c.d",
    ]
  }
}

resource "terraform_data" "images" {
  provisioner "remote-exec" {
    inline = [
      "docker pull a", # expect
      "docker pull b",
    ]
  }
}

resource "terraform_data" "newer_pip" {
  provisioner "remote-exec" {
    inline = [
      "pip install -U pip",
      "pip install a",
    ]
  }
}

resource "terraform_data" "listing" {
  provisioner "remote-exec" {
    inline = [
      "./up.sh", # expect
      "ls -la",
    ]
  }
}

resource "terraform_data" "listing_the_result" {
  provisioner "remote-exec" {
    inline = [
      "./up.sh",
      "ls /opt/app",
    ]
  }
}

resource "terraform_data" "late_reboot" {
  provisioner "remote-exec" {
    inline = [
      "dnf upgrade -y", # expect
      "shutdown -r +1",
    ]
  }
}

resource "terraform_data" "in_a_container" {
  provisioner "remote-exec" {
    inline = [
      "docker exec db psql -f a.sql", # expect
      "echo done",
    ]
  }
}

resource "terraform_data" "set_without_options" {
  provisioner "remote-exec" {
    inline = [
      "set proxy=$PROXY",
      "./up.sh", # expect
      "echo done",
    ]
  }
}

resource "terraform_data" "after_a_long_pipeline" {
  provisioner "remote-exec" {
    inline = [
      "ps | grep a | wc -l",
      "./up.sh > up.log", # expect
      "echo done",
    ]
  }
}

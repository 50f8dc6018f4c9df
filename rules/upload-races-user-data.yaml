family: failures
level: warning

summary: A machine's first-boot data uses a file that a provisioner has yet to upload.
why: |
  First-boot data starts when the machine boots. A `file` provisioner starts when Terraform gets through
  over SSH. Nothing puts the two in order, so the script may find no file, or half of one. Terraform never
  sees the script fail: the apply succeeds and the machine is broken, on some runs only.
reports: |
  A create-time `file` provisioner whose destination is read or run by the first-boot data of the machine
  that it connects to: a shell script or the commands of a cloud-config, also in base64 or in a
  `cloudinit_config`. A fixed `sleep` is no wait.
silent: |
  The script polls for the file, or for one that a later provisioner creates, or writes the file itself.
remedy: |
  Put the content in the first-boot data, or let the script download it. Failing that, make the script
  wait for a marker that is created after the upload.
bad: |
  resource "aws_instance" "web" {
    ami           = "ami-0c1f2a3b4d5e6f708"
    instance_type = "t3.small"

    user_data = <<-EOT
      #!/bin/sh
      cp /tmp/motd /etc/motd
    EOT

    connection {
      host = self.public_ip
      user = "ubuntu"
    }

    provisioner "file" {
      content     = "Staging"
      destination = "/tmp/motd" # expect
    }
  }
good: |
  resource "aws_instance" "web" {
    ami           = "ami-0c1f2a3b4d5e6f708"
    instance_type = "t3.small"

    user_data = <<-EOT
      #cloud-config
      write_files:
        - path: /etc/motd
          content: Staging
    EOT
  }

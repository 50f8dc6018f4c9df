resource "terraform_data" "first_boot" {
  provisioner "remote-exec" {
    inline = [
      "FINISHED=/var/lib/cloud/instance/boot-finished",
      "while [ ! -s $FINISHED ]; do sleep 1; done", # expect: note
    ]
  }
}

resource "terraform_data" "first_boot_from_outside" {
  provisioner "remote-exec" {
    inline = ["while [ ! -s $CLOUD_INIT_BOOT_FINISHED ]; do sleep 1; done"] # expect: note
  }
}

resource "terraform_data" "marker" {
  provisioner "remote-exec" {
    inline = [
      "FILE=/tmp/setup.done",
      "while [ ! -f \"$FILE\" ]; do sleep 1; done", # expect
    ]
  }
}

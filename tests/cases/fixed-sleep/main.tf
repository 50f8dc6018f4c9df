resource "terraform_data" "minutes" {
  provisioner "local-exec" {
    command = "sleep 1m" # expect: note
  }
}

resource "terraform_data" "after_a_poll" {
  connection {
    host = var.host
  }

  provisioner "remote-exec" {
    inline = ["until ping -c1 db; do sleep 1; done", "sleep 45"] # expect: note
  }
}

resource "terraform_data" "before_a_plain_loop" {
  provisioner "local-exec" {
    command = "sleep 30; for n in a b; do join $n; done" # expect: note
  }
}

resource "terraform_data" "before_a_wait" {
  provisioner "local-exec" {
    command = "sleep 60 && kubectl -n web wait --for=condition=Ready pod/a"
  }
}

resource "terraform_data" "retry" {
  provisioner "local-exec" {
    command = "join || (sleep 60 && join)"
  }
}

resource "terraform_data" "nested_in_loop" {
  provisioner "local-exec" {
    command = "while true; do sh -c 'sleep 60'; done"
  }
}

resource "terraform_data" "variable" {
  provisioner "local-exec" {
    command = "sleep ${var.seconds}"
  }
}

resource "terraform_data" "watchdog" {
  provisioner "local-exec" {
    command = "(sleep 600; stop) & start"
  }
}

resource "terraform_data" "destroy" {
  provisioner "local-exec" {
    command = "sleep 60"

    when = destroy
  }
}

variable "seconds" {
  default = 60
}

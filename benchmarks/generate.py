"""Write a repository to benchmark on: `generate.py FOLDER [--modules N] [--resources N]`."""

import argparse
from pathlib import Path

_PLAIN = """
variable "name_{n}" {{
  description = "The name of bucket {n}."
  type        = string
}}

resource "aws_s3_bucket" "bucket_{n}" {{
  bucket = "${{var.name_{n}}}-assets"
  tags   = {{ for key in ["team", "stage"] : key => upper(key) }}
}}
"""
_PROVISIONED = """
locals {{
  steps_{n} = ["sudo apt-get update", "sudo apt-get install -y ledger-${{var.name_{n}}}", "echo done"]
}}

resource "null_resource" "step_{n}" {{
  connection {{
    host = aws_s3_bucket.bucket_{n}.bucket_domain_name
  }}

  provisioner "remote-exec" {{
    inline = local.steps_{n}
  }}

  provisioner "local-exec" {{
    command = <<-EOT
      curl -o ledger.tar.gz https://downloads.example.com/${{var.name_{n}}}.tar.gz
      tar -xzf ledger.tar.gz
    EOT
  }}
}}
"""
_ONE_IN = 10  # modules with provisioners; in real monorepos it is about this rare


def generate(folder: Path, modules: int, resources: int) -> None:
    for number in range(modules):
        module = folder / f"team-{number // 20}" / f"module-{number}"
        module.mkdir(parents=True, exist_ok=True)
        files = {"main.tf": _PLAIN} | ({} if number % _ONE_IN else {"steps.tf": _PROVISIONED})
        for name, template in files.items():
            (module / name).write_text("".join(template.format(n=n) for n in range(resources)).lstrip())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--modules", type=int, default=1000)
    parser.add_argument("--resources", type=int, default=10)
    arguments = parser.parse_args()
    generate(arguments.folder, arguments.modules, arguments.resources)

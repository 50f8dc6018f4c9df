"""Plans in the shape that `show -json` gives. The proofs use real ones."""

SOURCE = """
    resource "terraform_data" "a" {
      provisioner "local-exec" {
        command = "echo up"
      }
      provisioner "local-exec" {
        when       = destroy
        on_failure = continue
        command    = "echo down"
      }
    }
"""


def change(*actions, address="terraform_data.a", **fields):
    return {"address": address, "mode": "managed", "change": {"actions": list(actions)}, **fields}


def configured(*commands):
    steps = [
        {"type": "local-exec", "expressions": {"command": {"constant_value": each}}} for each in commands
    ]
    return {"resources": [{"address": "terraform_data.a", "provisioners": steps}]}


def plan(*changes, root=None, **fields):
    return {
        "format_version": "1.2",
        "terraform_version": "1.15.5",
        "applyable": True,
        "planned_values": {},
        "resource_changes": list(changes),
        **({"configuration": {"root_module": root}} if root else {}),
        **fields,
    }


REPLACEMENT = plan(change("delete", "create"), root=configured("echo up", "echo down"))

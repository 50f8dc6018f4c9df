import pytest


@pytest.mark.parametrize(
    ("default", "is_real"),
    [
        ("s3://<bucket>/app.jar", False),
        ("<path/to/key.pem>", False),
        ("<your token>", False),
        ("List<String>", True),
        ("<b>bold</b>", True),
        ("sort <in.txt >out.txt", True),
    ],
)
def test_a_default_with_a_blank_to_fill_in_is_unknown(repo, default, is_real):
    module = repo.module(f'variable "a" {{\n  default = "{default}"\n}}\nlocals {{\n  b = var.a\n}}\n')
    assert module.evaluate(module.local("b").value).strings == [default] * is_real

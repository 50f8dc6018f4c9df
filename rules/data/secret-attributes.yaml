about: Globs for `type.attribute` (or `data.type.attribute`) that providers mark sensitive.
source: The providers' schemas and documentation.
extendable: true
entries:
  - random_password.result
  - tls_private_key.private_key_*

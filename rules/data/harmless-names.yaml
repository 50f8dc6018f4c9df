about: Globs for names that end like a secret but hold a switch, a public value or an identifier.
source: Variable and attribute names in public Terraform repositories.
extendable: true
entries:
  - "use_*"
  - "enable_*"
  - "disable_*"
  - "create_*"
  - "generate_*"
  - "has_*"
  - "is_*"
  - "*public*"
  - "*hashed*"
  - "*encrypted*"
  - "*path_to_*"
  - "*pull_secret"
  - "*creation_token"
  - "*idempotency_token"

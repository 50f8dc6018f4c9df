about: Globs for the last part of a name, in lower case with `_` between words, that marks a secret.
source: Variable and attribute names in public Terraform repositories.
extendable: true
entries:
  - "*password"
  - "*passwords"
  - "*passwd"
  - "*passphrase"
  - "*token"
  - "*secret"
  - "*api_key"
  - "*apikey"
  - "*private_key"
  - "*privatekey"
  - "*secret_key"
  - "*secretkey"
  - "*secret_access_key"

about: Words that, in the name of a resource or a script, say that it is a check.
source: Names in public repositories.
entries: [
  validate, validation, verify, verification, check, checks, test, tests, smoke, smoketest, health, healthcheck,
  validator, verifier, checker,
]

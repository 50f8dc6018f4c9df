# Every text file is passed, since a key, a script or a template can have any name. provlint checks the
# module that each belongs to, and passes over those that belong to none.
- id: provlint
  name: provlint
  description: Find provisioner misuse in Terraform and OpenTofu.
  entry: provlint check
  language: python
  types: [text]
  require_serial: true

- id: provlint-fix
  name: provlint (fix)
  description: Apply provlint's safe fixes, and report what is left.
  entry: provlint check --fix
  language: python
  types: [text]
  require_serial: true

# It never blocks a commit: people also edit resources that they have not applied yet.
- id: provlint-edits
  name: provlint (edits that will not run)
  description: Show provisioner edits that Terraform will not run on existing infrastructure.
  entry: provlint check --since HEAD --select edit-never-runs --fail-on never
  language: python
  types: [text]
  require_serial: true
  verbose: true

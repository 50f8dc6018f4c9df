# Every key of the first release. Never edit this file: later releases must still open it.
select: [all]
extend-select: no-provisioners, fixed-sleep
ignore: [pipe-to-shell]
severity:
  missing-triggers: error
exclude: [vendor/, "!vendor/ours"]
overrides:
  - paths: [legacy]
    select: [masked-failure]
    extend-select: [bashism]
    ignore: [prefer-terraform-data]
    severity:
      bashism: note
format: sarif
output: reports/provlint.sarif
fail-on: error
fix: true
unsafe-fixes: true
diff: true
terraform-version: 1.10
baseline: .provlint-baseline.json
since: origin/main
statistics: true
jobs: 3
allowed-provisioners: [local-exec]
bootstrap-commands: [acme install]
build-commands: [acme build]
cluster-commands: [acme join]
configuration-managers: [acme converge]
copying-commands: [acme cp]
debian-signs: [acmeos]
detaching-commands: [acme spawn -d]
harmless-names: ["*_page_token"]
machines: [acme_server]
must-succeed: [acme migrate]
output-options:
  acme export: -o --output
prompting-commands:
  "acme install !-y": -y
provider-equivalents:
  acme bucket create: acme_bucket
read-only-commands: [acme show]
reboots: [acme reboot]
reserved-environment: ["ACME_*"]
root-owned-folders: [/acme]
secret-attributes: [acme_user.pin]
secret-names: ["*_pin"]
stateful-resources: [acme_database]
unrepeatable-commands: [acme init]
validators: [acme audit]
wait-commands: [acme wait]

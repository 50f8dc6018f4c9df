about: Commands whose exit status is the verdict of a check.
source: The tools' and providers' own documentation.
extendable: true
entries:
  # Documents
  - "python*|py -m json.tool|py_compile|compileall|jsonschema|yamllint"
  - "jq|yq|gojq -e|--exit-status"
  - "jq|gojq empty"
  - "json_verify|json_pp|jsonschema|check-jsonschema|ajv|yamale|pykwalify"
  - "xmllint --noout|--schema|--valid"
  - "*lint|shellcheck|flake8|mypy|cfn_nag_scan !--fix !--format"
  - "* validate|lint|verify|validate-*|verify-*|check-config|checkconfig|configtest|config-test"
  - "aws|az|gcloud|oci|kops|istioctl|consul|nomad|vault|terragrunt|circleci|crossplane ... validate|validate-*"
  - "cloud-init schema"
  - "terraform|tofu|packer|terragrunt fmt -check|--check"
  - "docker compose config -q|--quiet"
  - "docker-compose config -q|--quiet"
  # Server configuration and syntax
  - "nginx|openresty|sshd -t|-T"
  - "apachectl|apache2ctl|apache2|httpd|squid|keepalived -t"
  - "haproxy|visudo -c"
  - "dnsmasq --test"
  - "named-checkconf|named-checkzone|unbound-checkconf|testparm"
  - "promtool|amtool|postfix|opa|ruff check|test"
  - "sh|bash|dash|zsh|ksh -n !-c"
  - "php -l"
  - "ruby -c"
  - "node --check"
  - "ansible-playbook --syntax-check"
  # Checksums and signatures
  - "sha*sum|md5sum|b2sum|cksum -c|--check"
  - "gpg|gpg2 --verify"
  - "gpgv"
  - "openssl x509 -checkend"
  - "gzip|unzip|bzip2|xz -t|--test"
  # Policies
  - "kubeval|kubeconform|kube-score|kube-linter|checkov|tfsec|terrascan"
  - "conftest|datree|kyverno|sentinel test"
  - "istioctl analyze"
  # Tests
  - "pytest|py.test|tox|nox|nosetests|bats|rspec|jest|mocha|vitest|phpunit|behave|cucumber|ctest|goss|dgoss"
  - "python*|py -m pytest|unittest"
  - "go|cargo|npm|yarn|pnpm|bun|deno|dotnet|mvn|mvnw|gradle|gradlew|rake|helm|terraform|tofu|molecule|kitchen test"
  - "npm|yarn|pnpm run test|test:*|lint|validate"
  - "make test|check"
  - "npx jest|mocha|vitest|eslint"
  - "inspec|cinc-auditor exec"
  - "newman|k6|cypress run"
  - "playwright test"

about: Commands whose exit status is the verdict of a check.
source: The tools' and providers' own documentation.
extendable: true
entries:
  - "python* -m json.tool"
  - "jq -e|--exit-status"
  - "nginx -t"
  - "* validate|lint|verify"
  - "sha256sum -c|--check"
  - "pytest"

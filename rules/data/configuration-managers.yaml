about: Commands that configure a machine with Ansible, Chef, Puppet or Salt.
source: The tools' own documentation.
extendable: true
entries:
  - "ansible|ansible-playbook|ansible-pull !--version|--help|--syntax-check|--list-hosts|--list-tasks|--list-tags"
  - "ansible-navigator|ansible-runner run"
  - "python* -m ansible|ansible.cli.playbook !--version"
  - "poetry|pipenv|uv|pipx run ... ansible|ansible-playbook !--version|--syntax-check"
  - "chef-client|chef-solo|chef-apply|chef-run|cinc-client|cinc-solo !-v|--version|--help"
  - "knife bootstrap"
  - "knife solo|zero bootstrap|cook|converge"
  - "bundle|chef exec knife ... bootstrap|cook|converge"
  - "puppet apply|agent !--version|--help|--enable|--disable|--fingerprint|--configprint"
  - "bolt apply"
  - "bolt plan|task run"
  - "salt|salt-call|salt-ssh|salt-run ... state.*"

about: The built-in provisioners, the shape of each argument, and the groups of which exactly one must be set.
source: The schemas in Terraform's internal/builtin/provisioners, confirmed with `terraform validate`.
entries:
  local-exec:
    arguments: {command: string, interpreter: list, working_dir: string, environment: map, quiet: bool}
    one-of: [[command]]
  remote-exec:
    arguments: {inline: list, script: string, scripts: list}
    one-of: [[inline, script, scripts]]
  file:
    arguments: {source: string, content: string, destination: string}
    one-of: [[source, content], [destination]]

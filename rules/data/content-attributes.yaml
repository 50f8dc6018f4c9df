about: For each `type.attribute` that names a generated file, the attribute that changes with its content.
source: The documentation of the local and archive providers.
entries:
  local_file.filename: id
  local_sensitive_file.filename: id
  data.local_file.filename: id
  data.local_sensitive_file.filename: id
  archive_file.output_path: output_sha
  data.archive_file.output_path: output_sha

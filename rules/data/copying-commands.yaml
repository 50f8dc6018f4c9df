about: Commands that write the file, or into the folder, that their last operand names.
source: The tools' own documentation.
extendable: true
entries:
  - "cp|mv|ln|install !-t|--target-directory"
  - "scp|rsync"
  - "aws s3 cp|mv"
  - "aws s3api get-object"
  - "aws lambda invoke"
  - "docker|podman|kubectl|oc|gsutil cp"
  - "gcloud storage cp"
  - "gcloud compute scp"
  - "rclone copyto"

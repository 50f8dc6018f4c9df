about: Commands whose failure leaves a provisioner's work undone.
source: The tools' and providers' own documentation.
extendable: true
entries:
  # Install and upgrade
  - "apt|apt-get|aptitude install|reinstall|upgrade|dist-upgrade|full-upgrade"
  - "yum|dnf|microdnf|tdnf install|reinstall|localinstall|groupinstall|update|upgrade"
  - "zypper install|in|update|up|dist-upgrade|dup|patch"
  - "apk add|upgrade"
  - "pacman -S|-U"
  - "dpkg|rpm -i|--install|-U|--upgrade"
  - "snap|brew|pkg|amazon-linux-extras|pip|pip3*|pipx|gem|cargo|go|conda|poetry|bundle|composer|cpanm install"
  - "python* -m pip install"
  - "npm|pnpm|yarn install|i|ci|add|build|publish"
  - "npm|pnpm|yarn run build|deploy"
  - "ansible-galaxy ... install"
  # Disks
  - "mount|mkfs|mkfs.*|mkswap|swapon|resize2fs|xfs_growfs|growpart|fallocate|dd|pvcreate|vgcreate|lvcreate|lvextend"
  - "zpool|zfs create"
  # Download, extract, copy
  - "wget !--spider"
  - "git clone|pull|fetch|checkout|push"
  - "tar|unzip|gunzip|unxz|bunzip2|zip|7z"
  - "cp|mv|scp|rsync"
  - "install !-d"
  - "gsutil|azcopy|rclone|s3cmd cp|copy|sync|rsync|put|get"
  # Build and configure
  - "make|mvn|mvnw|gradle|gradlew|ansible-playbook|ansible-pull|chef-client|chef-solo|salt-call"
  - "go|cargo|dotnet|packer build|publish"
  - "puppet apply"
  - "docker|podman|nerdctl pull|push|build|buildx|run|load"
  - "docker|podman compose|stack|swarm|service up|pull|build|deploy|init|join|create|update"
  - "docker-compose up|pull|build"
  - "systemctl start|restart|reload"
  - "systemctl enable --now"
  - "service * start|restart|reload"
  # Databases
  - "* migrate|db:migrate|migrate:*"
  - "php|bundle|npm|yarn|npx ... migrate|db:migrate"
  - "mysql|mariadb|psql|sqlcmd|sqlplus|sqlite3|mongo|mongosh|cqlsh !--version !-V"
  - "mysqldump|pg_dump|pg_restore|mongodump|mongorestore|mongoimport|createdb|flyway|liquibase"
  - "alembic upgrade"
  # Clusters
  - "kubectl|oc apply|create|replace|patch|set|scale|drain|label|annotate|taint|cp !--dry-run"
  - "kubectl|oc rollout restart"
  - "helm install|upgrade"
  - "helmfile|talosctl|k0sctl|istioctl|cilium|flux|linkerd apply|apply-config|sync|install|bootstrap|upgrade"
  - "kubeadm init|join|upgrade"
  - "eksctl|kops|kind|k3d create|update|upgrade"
  - "nomad ... run"
  - "vault write"
  - "vault|consul kv put"
  # Clouds
  - "aws s3 cp|sync|mv|mb"
  - "aws * ... create-*|update-*|put-*|modify-*|attach-*|associate-*|register-*|start-*|run-*|import-*|enable-*|deploy|invoke"
  - "az|gcloud|oci|doctl|hcloud|ibmcloud|openstack|bq ... create|update|deploy|set|add|import|restore|enable|register"
  - "az|gcloud ... cp|rsync|upload|upload-batch|submit|add-iam-policy-binding|config-zip"
  - "terraform|tofu|terragrunt apply"
  - "serverless|sls|sam|cdk|firebase|wrangler|flyctl deploy"

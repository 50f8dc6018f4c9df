about: Commands that fail in the ordinary course of a working script, so that `set -e` would stop it.
source: POSIX, and the tools' own documentation.
entries:
  # Questions
  - "[|[[|((|test|false|let|expr|read|grep|egrep|fgrep|zgrep|rg|diff|cmp|which|type|command|hash"
  - "ls|stat|id|getent|pgrep|pidof|lsof|fuser|mountpoint|findmnt|blkid|ping|nc|nslookup|host|dpkg-query"
  - "dpkg -l|-s"
  - "rpm -q"
  - "yum|dnf check-update"
  - "needs-restarting"
  - "git diff|commit|stash|remote|branch|tag"
  - "terraform|tofu plan -detailed-exitcode"
  - "puppet --test|-t|--detailed-exitcodes"
  - "cloud-init status" # 2 after a mere warning
  - "systemctl status|is-*"
  - "service * status"
  - "kubectl|oc|helm|docker|podman get|describe|diff|status|inspect"
  - "crontab -l|-r"
  # Removing what may be absent
  - "rm !-f !--force"
  - "rmdir|unlink|kill|pkill|killall|umount|swapoff|userdel|groupdel|deluser|rmmod|dropdb|setenforce"
  - "systemctl stop|disable|reset-failed"
  - "service * stop"
  - "apt|apt-get|yum|dnf|zypper|snap remove|purge|erase"
  - "docker|podman ... rm|rmi|stop|kill|leave"
  - "kubectl|oc delete !--ignore-not-found"
  - "helm uninstall|delete"
  - "aws|az|gcloud|oci ... delete|delete-*|remove"
  - "ssh-keygen -R"
  - "iptables|ip6tables -C|-D|-N|-X"
  # Making what may be there
  - "mkdir !-p !--parents"
  - "ln !-f !--force"
  - "useradd|adduser|groupadd|addgroup|createuser|mkfifo"
  - "kubectl|oc create namespace|ns"
  - "docker|podman network create"
  - "ip ... add|del|delete"
  # The connection may drop first
  - "reboot|shutdown"

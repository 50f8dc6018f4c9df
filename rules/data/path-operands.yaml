about: >-
  Commands whose use of the working folder is known, with the number of operands that come before their paths.
  `none` means that a bare operand is never a path. Bootstrap commands count as `none`.
source: The tools' own documentation.
entries:
  "echo|printf|sleep|set|export|unset|true|false|:|exit|return|break|continue|date|uname|hostname|seq": none
  "which|command|type|hash|wait|yes|tr|cut|read|local|umask|pgrep|pidof|getent|lsb_release|logger": none
  "apt|apt-get|apt-mark|apt-cache|dpkg|yum|dnf|yum-config-manager|zypper|apk|snap|rpm": none
  "systemctl|service|rc-service|hostnamectl|timedatectl|localectl|locale-gen|modprobe|swapoff|sysctl": none
  "ufw|firewall-cmd|iptables|ip6tables|setenforce|setsebool|a2enmod|a2dismod|a2ensite|a2dissite": none
  "nginx|update-ca-certificates|update-ca-trust|update-grub|cloud-init|curl|wget": none
  "docker pull|run|start|info|version|ps|network|volume": none
  "cat|tee|touch|mkdir|rm|rmdir|cp|mv|ln|ls|install|cd|fallocate|truncate|mkswap|swapon|dd|fuser|base64": 0
  "[|[[|test|head|tail|sort|sha256sum": 0
  "chmod|chown|chgrp|sed|grep|awk": 1
  "apt-key add": 1

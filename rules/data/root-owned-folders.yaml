about: Remote folders, as globs, that only root can write to. Those that images often hand to a user are left out.
source: The Filesystem Hierarchy Standard.
extendable: true
entries:
  - /bin
  - /boot
  - /boot/*
  - /etc
  - /etc/*
  - /lib
  - /lib/*
  - /lib64
  - /opt
  - /root
  - /root/*
  - /run
  - /sbin
  - /srv
  - /usr
  - /usr/bin
  - /usr/lib
  - /usr/lib/*
  - /usr/local
  - /usr/local/bin
  - /usr/local/etc
  - /usr/local/lib
  - /usr/local/sbin
  - /usr/local/share
  - /usr/local/share/ca-certificates
  - /usr/sbin
  - /usr/share
  - /usr/share/*
  - /var
  - /var/lib
  - /var/log
  - /var/run
  - /var/www
  - /var/www/html

about: Commands whose effect depends on who is logged in.
source: The tools' and providers' own documentation.
entries:
  - "whoami|logname|id|groups|newgrp|crontab|ssh|ssh-keygen|ssh-add|scp|gpg|pipx|nvm|rustup|cargo|go|brew|conda"
  - "systemctl --user"
  - "pip|pip2|pip3|pip3.*|python|python3|python3.* --user"
  - "git config"
  - "aws|gcloud|az|docker configure|auth|login"

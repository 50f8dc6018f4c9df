about: Commands that restart or stop the machine that they run on.
source: The tools' and providers' own documentation.
extendable: true
entries:
  - "reboot"
  - "shutdown"
  - "systemctl reboot"

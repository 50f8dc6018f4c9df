about: Commands that restart or stop the machine that they run on.
source: The manual pages of systemd, SysV init and kexec-tools.
extendable: true
entries:
  - "reboot|poweroff|halt !-w|--wtmp-only|--help"
  - "shutdown !-c|-k|--show|--help"
  - "systemctl reboot|poweroff|halt|kexec|soft-reboot !--dry-run"
  - "systemctl start|isolate reboot.target|poweroff.target|halt.target"
  - "init|telinit 0|6"
  - "kexec -e|--exec"

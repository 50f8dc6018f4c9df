about: Commands that wait for something, and fail when it does not come.
source: The tools' and providers' own documentation.
extendable: true
entries:
  - "cloud-init status --wait|-w"
  - "kubectl|oc wait"
  - "kubectl|oc rollout status"
  - "aws * ... wait"
  - "az|gcloud ... wait"
  - "snap wait"
  - "systemctl is-system-running --wait"
  - "cilium status --wait"
  - "wait-for-it|wait-for-it.sh|wait-for|wait-on|wait4x"

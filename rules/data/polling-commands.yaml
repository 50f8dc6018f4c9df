about: Commands that keep asking until something is ready.
source: The tools' own documentation.
extendable: true
entries:
  - "cloud-init status -w|--wait"
  - "kubectl|oc|k3s|microk8s ... wait"
  - "kubectl|oc|k3s|microk8s ... rollout status"
  - "aws|az|gcloud|ibmcloud ... wait"
  - "systemctl is-system-running --wait"
  - "microk8s status --wait-ready"
  - "cilium status --wait"
  - "curl --retry"
  - "wget --retry-connrefused"
  - "wait-for*|wait_for*|waitfor*|wait-on|wait4x|retry"

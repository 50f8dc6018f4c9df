about: Commands that form or drive a cluster, which first-boot data cannot put in order across machines.
source: The tools' and providers' own documentation.
extendable: true
entries:
  - "kubectl|kubeadm|helm|helmfile|oc|k3s|k3sup|k0s|k0sctl|rke|rke2|microk8s|microk8s.*|talosctl|kops|eksctl"
  - "flux|argocd|istioctl|linkerd|cilium|calicoctl|clusterctl|etcdctl"
  - "curl|wget ... *get.k3s.io*|*get.rke2.io*|*get.k0s.sh*"
  - "docker swarm|stack|node|service"
  - "consul join|acl|operator"
  - "nomad job|run|acl|server|operator"
  - "vault operator"
  - "pcs|crm|pvecm|gluster|ceph|cephadm|ceph-deploy|nodetool|patronictl"
  - "rabbitmqctl join_cluster"
  - "redis-cli --cluster"
  - "cockroach init"

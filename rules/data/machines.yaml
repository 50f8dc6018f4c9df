about: Globs for the resource types that are a virtual or bare-metal server.
source: The tools' and providers' own documentation.
extendable: true
entries:
  - "aws_instance"
  - "google_compute_instance"
  - "azurerm_linux_virtual_machine"
  - "azurerm_virtual_machine"
  - "digitalocean_droplet"
  - "hcloud_server"
  - "oci_core_instance"
  - "openstack_compute_instance_v2"
  - "libvirt_domain"

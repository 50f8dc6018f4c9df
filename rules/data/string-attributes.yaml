about: >-
  Globs for `type.attribute` (or `data.type.attribute`) that are strings which the provider does not mark sensitive.
  `id` is not listed for every provider, because some give it as a number.
source: >-
  The schemas of the aws, local, null, random and tls providers. For the others, their
  documented convention; their schemas are not checked.
entries:
  - terraform_data.id
  - null_resource.id
  - aws_*.id
  - aws_*.arn
  - aws_*.name
  - aws_*.bucket
  - aws_*.dns_name
  - aws_*.private_dns
  - aws_*.private_ip
  - aws_*.public_dns
  - aws_*.public_ip
  - aws_*.repository_url
  - aws_eks_cluster.endpoint
  - aws_db_instance.address
  - aws_db_instance.endpoint
  - data.aws_*.id
  - data.aws_*.arn
  - data.aws_*.name
  - data.aws_caller_identity.account_id
  - local_*.id
  - local_*.filename
  - random_*.id
  - random_id.hex
  - random_string.result
  - random_uuid.result
  - tls_*.id
  - tls_private_key.public_key_*
  - data.cloudinit_config.rendered
  - data.template_file.rendered
  - data.azurerm_*.id
  - data.google_*.id
  - alicloud_*.id
  - azuread_*.id
  - azurerm_*.id
  - digitalocean_*.id
  - google_*.id
  - helm_release.id
  - ibm_*.id
  - kubernetes_*.id
  - libvirt_domain.id
  - oci_*.id
  - openstack_*.id
  - time_*.id
  - vsphere_*.id

about: Commands whose whole job a resource does, each with that resource's type. The first match counts.
source: The tools' and providers' own documentation.
extendable: true
entries:
  "kubectl|oc apply|create -f|--filename": kubernetes_manifest
  "kubectl|oc create namespace|ns": kubernetes_namespace_v1
  "kubectl|oc create secret": kubernetes_secret_v1
  "kubectl|oc create configmap|cm": kubernetes_config_map_v1
  "kubectl|oc create serviceaccount|sa": kubernetes_service_account_v1
  "kubectl|oc create clusterrolebinding": kubernetes_cluster_role_binding_v1
  "kubectl|oc create rolebinding": kubernetes_role_binding_v1
  "kubectl|oc label": kubernetes_labels
  "kubectl|oc annotate": kubernetes_annotations
  "kubectl|oc taint": kubernetes_node_taint
  "kubectl|oc set env": kubernetes_env
  "helm|helm3 install|upgrade": helm_release
  "zip": archive_file
  "ssh-keygen !-R|-F|-H|-l|-y|-e|-i|-p|-s|-A|-Y": tls_private_key
  "openssl genrsa|genpkey": tls_private_key
  "openssl req -x509": tls_self_signed_cert
  "openssl req -new": tls_cert_request
  "openssl rand": random_bytes
  "uuidgen": random_uuid
  "aws s3 cp s3://* s3://* !--recursive": aws_s3_object_copy
  "aws s3 cp * s3://* !--recursive": aws_s3_object
  "aws s3api put-object": aws_s3_object
  "aws s3 mb": aws_s3_bucket
  "aws s3api create-bucket": aws_s3_bucket
  "aws s3api put-bucket-policy": aws_s3_bucket_policy
  "aws s3api put-bucket-versioning": aws_s3_bucket_versioning
  "aws s3api put-bucket-notification-configuration": aws_s3_bucket_notification
  "aws ec2 create-tags": aws_ec2_tag
  "aws ec2 start-instances|stop-instances": aws_ec2_instance_state
  "aws ec2 associate-address": aws_eip_association
  "aws ec2 attach-volume": aws_volume_attachment
  "aws ec2 create-route": aws_route
  "aws ec2 create-image": aws_ami_from_instance
  "aws ec2 import-key-pair": aws_key_pair
  "aws ec2 authorize-security-group-ingress": aws_vpc_security_group_ingress_rule
  "aws autoscaling create-or-update-tags": aws_autoscaling_group_tag
  "aws ssm put-parameter": aws_ssm_parameter
  "aws secretsmanager create-secret": aws_secretsmanager_secret
  "aws secretsmanager put-secret-value": aws_secretsmanager_secret_version
  "aws lambda invoke": aws_lambda_invocation
  "aws lambda add-permission": aws_lambda_permission
  "aws dynamodb put-item": aws_dynamodb_table_item
  "aws ecr create-repository": aws_ecr_repository
  "aws eks create-addon": aws_eks_addon
  "aws iam attach-role-policy": aws_iam_role_policy_attachment
  "aws iam create-service-linked-role": aws_iam_service_linked_role
  "aws logs create-log-group|put-retention-policy": aws_cloudwatch_log_group
  "aws route53 change-resource-record-sets": aws_route53_record
  "aws sns subscribe": aws_sns_topic_subscription
  "aws cloudformation deploy|create-stack": aws_cloudformation_stack
  "gsutil cp * gs://* !-r|-R": google_storage_bucket_object
  "gcloud storage cp * gs://* !-r|-R|--recursive": google_storage_bucket_object
  "gsutil mb": google_storage_bucket
  "gcloud services enable": google_project_service
  "gcloud projects add-iam-policy-binding": google_project_iam_member
  "gcloud iam service-accounts create": google_service_account
  "gcloud iam service-accounts keys create": google_service_account_key
  "gcloud secrets versions add": google_secret_manager_secret_version
  "gcloud pubsub topics create": google_pubsub_topic
  "gcloud compute firewall-rules create": google_compute_firewall
  "gcloud run deploy --image": google_cloud_run_v2_service
  "az group create": azurerm_resource_group
  "az provider register": azurerm_resource_provider_registration
  "az role assignment create": azurerm_role_assignment
  "az keyvault secret set": azurerm_key_vault_secret
  "az storage blob upload": azurerm_storage_blob
  "az storage container create": azurerm_storage_container
  "az vm extension set": azurerm_virtual_machine_extension
  "az vm run-command invoke|create": azurerm_virtual_machine_run_command
  "az deployment group create": azurerm_resource_group_template_deployment
  "docker build|pull": docker_image
  "docker push": docker_registry_image
  "docker network create": docker_network
  "docker volume create": docker_volume
  "vault policy write": vault_policy
  "vault secrets enable": vault_mount
  "vault auth enable": vault_auth_backend
  "consul kv put": consul_keys
  "nomad job run": nomad_job
  "nomad run": nomad_job
  "gh secret set": github_actions_secret

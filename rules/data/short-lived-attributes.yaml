about: Globs for `data.type.attribute` whose value is issued anew for each plan, so that no trigger should hold it.
source: The providers' documentation.
entries:
  - "data.*.access_token"
  - "data.*.id_token"
  - "data.*.session_token"
  - "data.*_auth.token"
  - "data.*_authorization_token.*token"
  - "data.*_authorization_token.password"
  - "data.*_access_credentials.*"
  - "data.*_registration_token.token"
  - "data.github_app_token.token"
  - "data.google_service_account_jwt.jwt"
  - "data.digitalocean_kubernetes_cluster.kube_config*"

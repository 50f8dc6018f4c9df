about: The vendor provisioners that Terraform 0.15 removed, and the command that each one ran.
source: Terraform's changelog for 0.15.0.
entries:
  chef: chef-client
  habitat: hab svc load
  puppet: puppet agent
  salt-masterless: salt-call --local

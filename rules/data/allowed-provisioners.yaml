about: Globs for the provisioner types or resource addresses that `no-provisioners` lets pass.
source: Each project's own policy.
extendable: true
entries: []

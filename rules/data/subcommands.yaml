about: The words after a program's name that a message may show. Any other word could be a password.
source: The subcommands of common tools.
entries: [
  acr, add, add-repo, agent, aks, annotate, apply, archive, attach, auth, autoremove, bootstrap, build,
  bundle, call, cert, check, checkout, clean, clone, cluster, clusters, commit, compose, compute, config,
  configtest, configure, container, copy, cp, create, daemon-reload, db, delete, deploy, describe, destroy,
  detach, diff, disable, dist-upgrade, down, download, drain, dump, ec2, ecr, ecs, eks, enable, exec,
  export, fetch, fmt, full-upgrade, generate, get, get-credentials, group, groupinstall, halt, iam, image,
  import, init, inspect, install, invoke, isolate, join, json.tool, kexec, label, lambda, lint, list, load,
  localinstall, login, logout, migrate, mount, patch, pip, plan, poweroff, publish, pull, purge, push, put,
  pytest, rds, reboot, refresh, reinstall, release, reload, remove, repo, reset, restart, restore, rm,
  rollout, route53, run, s3, s3api, save, scale, set, show, ssm, start, status, stop, storage, sts, sync,
  tag, taint, template, test, uninstall, unittest, up, update, update-kubeconfig, upgrade, upload, validate,
  venv, verify, version, vm, wait, write,
]

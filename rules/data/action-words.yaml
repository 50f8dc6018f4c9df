about: Words that, in a name or a subcommand, say that something is changed or sent.
source: Names in public repositories.
entries: [
  add, apply, backup, bootstrap, build, clean, cleanup, configure, copy, create, delete, deploy, destroy, disable,
  enable, fix, generate, import, init, install, load, log, migrate, notify, patch, post, prepare, provision, publish,
  purge, push, put, register, reload, remove, report, reset, restart, restore, rotate, seed, send, set, setup, start,
  stop, sync, update, upgrade, upload, warm, warmup, write,
]

about: Commands that start a program outside the login session, so that it outlives the connection.
source: The tools' own documentation.
extendable: true
entries:
  - "setsid|systemd-run|daemon|daemonize|start-stop-daemon|dtach|at|batch"
  - "screen -d"
  - "tmux new|new-session -d"

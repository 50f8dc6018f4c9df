"""Bounds that keep any input from hanging a run. `docs/limits.md` states them for users."""

FILE_BYTES = 10_000_000
NESTING = 200
VALUE_SIZE = 1_000_000
SCRIPT_NODES = 100_000  # in the syntax tree of a shell script, where a command has about ten
CALL_DEPTH = 4  # script files, each called by the one before
CALLS = 100  # followed from one script in a configuration
CALLED_SIZE = 2_000_000  # of all the files that they run
VALUE_OPTIONS = 8  # forms kept of a value that depends on conditions or callers
EVALUATION_WORK = 100_000  # for one expression, with all that it refers to
CALLERS = 16  # calls whose arguments are followed into a module
KEY_FILE_BYTES = 1_000_000  # a larger file, other than a Terraform file, is not searched for keys
PLAN_BYTES = 500_000_000
SHELLCHECK_SECONDS = 300  # for the scripts of one module

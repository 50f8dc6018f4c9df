about: Commands that may create files without naming them, so that an absent file may yet appear.
source: The manual of each tool.
extendable: true
entries:
  - "make|gmake|cmake|ninja|bazel|just|task|rake|ant|mvn|mvnw|gradle|gradlew|sbt"
  - "npm|npx|yarn|pnpm|bun|tsc|webpack|esbuild|composer|bundle"
  - "go build|generate|install"
  - "cargo build|install"
  - "dotnet build|publish"
  - "poetry|pipenv|uv|virtualenv|pyinstaller"
  - "tar|unzip|gunzip|bunzip2|unxz|7z"
  - "git clone|checkout|pull|submodule"
  - "docker run|cp|build"
  - "helm package|pull"
  - "ansible-playbook|packer|cookiecutter"

about: Commands that edit or remove the files that they are given, so that no trigger can hash those files.
source: The tools' own documentation.
entries:
  - "sed|gsed -i|--in-place"
  - "perl|ruby -i"
  - "yq -i|--inplace"
  - "sops -i|--in-place"
  - "rm|mv|shred|unlink|truncate|patch|sponge|dos2unix|unix2dos"
  - "gzip|gunzip|xz|unxz|bzip2|bunzip2 !-k|--keep|-c|--stdout"
  - "ansible-vault encrypt|decrypt|rekey"

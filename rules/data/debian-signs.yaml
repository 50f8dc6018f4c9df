about: Words that show Debian or Ubuntu, where `/bin/sh` is dash, as a program or in an image or user name.
source: The distributions' release names, tools and cloud image listings.
extendable: true
entries: [
  ubuntu, debian, canonical, raspbian, kali, "099720109477", "136693071363",
  trusty, xenial, bionic, focal, jammy, noble, jessie, buster, bullseye, bookworm, trixie,
  apt, apt-get, apt-key, apt-cache, apt-mark, aptitude, add-apt-repository, apt-add-repository,
  dpkg, dpkg-reconfigure, debconf-set-selections,
]

load <<END
home = $HOME
user = $USER
END

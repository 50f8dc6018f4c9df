#!/bin/sh
ledgerctl migrate
echo "released"

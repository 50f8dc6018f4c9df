#!/bin/sh
pgrep shop

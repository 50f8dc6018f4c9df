#!/bin/sh
: > stamp.txt

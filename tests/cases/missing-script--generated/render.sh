#!/bin/sh
date > rendered.txt

#!/bin/sh
# Stands in for a puzzlebench that hangs on a wrong solution and panics on any other.
case $3 in
  wrong*) exec sleep 600 ;;
  *) echo panicked >&2; exit 101 ;;
esac

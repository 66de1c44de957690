#!/usr/bin/env bash
# The CI scripts themselves.
shellcheck --shell=bash .ci/run .ci/install/*.sh .ci/lint/*.sh

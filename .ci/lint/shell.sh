#!/usr/bin/env bash
# The CI scripts themselves, and those of the tests.
shellcheck --shell=bash .ci/run .ci/wheel.sh .ci/install/*.sh .ci/lint/*.sh .ci/clang/* tests/corpus/*.sh

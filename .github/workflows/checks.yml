name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    # The budgets for flash and instructions are for this Rust and Debian's compilers.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # Firefox refuses a home, and git a checkout, that another user owns.
      - run: chown -R root "$HOME" .
      - run: .ci/run

  native:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: .ci/native
        shell: bash
        env:
          PYTHONUTF8: "1"

# A tag such as v0.2.0 publishes that version: see docs/development.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  programs:
    strategy:
      matrix:
        # An older Ubuntu makes a command that runs on more systems.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install --constraint .ci/requirements.txt maturin ziglang
      - run: python packaging/release.py command wheel
      - uses: actions/upload-artifact@v5
        with:
          name: files-${{ matrix.system }}
          path: target/release-files

  bundle:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install -y cmake binutils-arm-none-eabi binutils-riscv64-unknown-elf binutils-avr
      - run: rustup target add thumbv6m-none-eabi riscv32imc-unknown-none-elf && rustup component add rust-src
      - run: packaging/release.py bundle
      - uses: actions/upload-artifact@v5
        with:
          name: files-bundle
          path: target/release-files

  npm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup target add wasm32-unknown-unknown
      - run: packaging/release.py npm
      - uses: actions/upload-artifact@v5
        with:
          name: files-npm
          path: target/release-files
      - uses: actions/upload-pages-artifact@v4
        with:
          path: bindings/js/playground/dist

  publish:
    needs: [checks, programs, bundle, npm]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          pattern: files-*
          merge-multiple: true
          path: target/release-files
      - run: packaging/release.py notes > target/notes.md
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file target/notes.md target/release-files/*
        env:
          GH_TOKEN: ${{ github.token }}

  playground:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

# A tag such as v1.0.0 runs the tests and builds every package into a draft release. A run by hand makes no release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
      - run: cargo test --locked

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a glibc as new as the one it is built on, so that is Debian 12's.
          - { runner: ubuntu-latest, container: "rust:bookworm", target: x86_64-unknown-linux-gnu }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep "^version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          rustup default stable
      - if: runner.os == 'Linux'
        run: cargo install cargo-deb --locked
      - run: cargo run --locked --example package -- --target "$TARGET"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist/minofall-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

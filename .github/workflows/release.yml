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
  archive:
    needs: page
    strategy:
      matrix:
        include:
          # Linux builds in an older Debian, so that the program also runs on systems with an older C library.
          - { system: ubuntu-24.04, container: "rust:bullseye" }
          - { system: macos-latest }
          - { system: windows-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - uses: actions/download-artifact@v7
        with:
          name: page
          path: target/page
      - run: PAGE=target/page/maze-tac-toe.html .ci/archive
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: target/dist/*
          if-no-files-found: error

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - run: web/build
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: target/web/maze-tac-toe.html
          if-no-files-found: error

  publish:
    needs: [archive, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # The library is compared with an earlier commit.
          fetch-depth: 0
      - uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/cargo-semver-checks
          key: cargo-semver-checks-0.51.0
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
        env:
          # Ubuntu's Chromium is a snap, which cannot read the tests' files.
          CHROMIUM: google-chrome
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/packages/web

  # Set the repository's variable PUBLISH_PAGES to true, and its source for Pages to GitHub Actions.
  pages:
    needs: linux
    if: github.event_name == 'push' && vars.PUBLISH_PAGES == 'true'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked

  packages:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest system that is offered, as a binary needs the C library that it was built with or a newer one.
          - { os: ubuntu-22.04, kinds: deb linux }
          - { os: windows-latest, kinds: windows }
          - { os: macos-latest, kinds: macos }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: bash .ci/package ${{ matrix.kinds }}
        shell: bash
        env:
          # Windows then needs no Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      - uses: actions/upload-artifact@v4
        with:
          name: reversi-${{ runner.os }}
          path: target/packages/
          if-no-files-found: error

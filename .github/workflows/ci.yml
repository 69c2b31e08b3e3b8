name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: |
          cargo check --locked --no-default-features
          cargo test --locked
      - if: github.ref_type == 'tag'
        name: Build the binary
        run: |
          cargo build --locked --release
          ending=""
          if [ "$RUNNER_OS" = Windows ]; then ending=".exe"; fi
          tar -czf "scoundrel-$RUNNER_OS-$RUNNER_ARCH.tar.gz" LICENSE -C target/release "scoundrel$ending"
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: scoundrel-*.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes scoundrel-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}

# The contract suite on real Macs, against a Cocoa app. This workflow has not run yet; see docs/macos.md.
name: macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  contract:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: scripts/test-macos
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: fixture-logs-${{ matrix.runner }}
          path: e2e/target/fixture-logs

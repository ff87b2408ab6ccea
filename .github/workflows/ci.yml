name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 25
    strategy:
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      # The README's lines read JSON with node.
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build the image, run it, and wait for its health check
        run: docker compose up --build --wait --wait-timeout 120 guildhall
      - name: Play the README's curl lines
        run: .github/play-readme.sh
      - name: Show the server's log
        if: failure()
        run: docker compose logs guildhall

  workflows:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v4
      - uses: docker://rhysd/actionlint:1.7.7

name: Runproof

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled]

permissions:
  contents: read
  pull-requests: write

jobs:
  runproof:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: Judge the pull request
        uses: ./
        with:
          # It runs `npm test`, which needs no Docker daemon of its own.
          fail-on: unchecked
      - name: Judge the example
        uses: ./
        with:
          paths: examples/answer.md
          fail-on: inconclusive
          comment: never

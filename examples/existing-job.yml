# Adds Runproof to a job that already installs, as from a private registry. See docs/recipes.md.
name: Test
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/runproof@main
        with:
          setup: reuse
          image: node:24 # the same major, for native modules

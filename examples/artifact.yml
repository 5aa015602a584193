# Judges a build folder that another job generated. See docs/recipes.md.
name: Generate
on: workflow_dispatch
permissions:
  contents: read
jobs:
  generate:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: ./generate --out build # your own pipeline
      - uses: actions/upload-artifact@v7
        with:
          name: build
          path: build
          include-hidden-files: true
  runproof:
    needs: generate
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: build
          path: build
      - uses: OWNER/runproof@main
        with:
          build-dir: build
          fail-on: inconclusive

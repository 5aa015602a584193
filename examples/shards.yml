# Splits a batch of responses over four runners, and publishes one report. See docs/recipes.md.
name: Runproof
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        index: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/runproof@main
        id: runproof
        with:
          paths: responses/*.jsonl
          shard: ${{ matrix.index }}/4
          fail-on: never # the next job decides
          comment: never
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.runproof.outputs.report-file }}
        with:
          name: runproof-${{ matrix.index }}
          path: ${{ steps.runproof.outputs.report-file }}
          overwrite: true
  runproof:
    needs: shard
    if: ${{ always() }} # a skipped job would satisfy a required check
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: runproof-*
          path: reports
      - uses: OWNER/runproof@main
        with:
          publish-reports: reports
          min-pass-rate: 0.9

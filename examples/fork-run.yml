# Judges a pull request, and saves the report for fork-comment.yml. See docs/recipes.md.
name: Runproof
on: pull_request
permissions:
  contents: read
  pull-requests: write # a fork's token is read-only all the same
jobs:
  runproof:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/runproof@main
        id: runproof
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.runproof.outputs.report-file }}
        with:
          name: runproof-report
          path: ${{ steps.runproof.outputs.report-file }}
          overwrite: true

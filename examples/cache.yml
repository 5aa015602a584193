# Keeps a pull request's installs from one push to the next. Copy it to .github/workflows/.
name: Runproof
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  runproof:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - id: restore
        uses: actions/cache/restore@v5
        with:
          path: ${{ runner.temp }}/runproof
          # Name your own manifests and lock files.
          key: runproof-${{ github.event.number }}-${{ hashFiles('**/package.json', '**/package-lock.json') }}
      - uses: OWNER/runproof@main
        with:
          cache-dir: ${{ runner.temp }}/runproof
      # Also after a failure, which is when another push follows.
      - if: ${{ !cancelled() && steps.restore.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v5
        with:
          path: ${{ runner.temp }}/runproof
          key: ${{ steps.restore.outputs.cache-primary-key }}

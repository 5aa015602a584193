# Judges pull requests, the merge queue and pushes to main. Copy it to .github/workflows/.
name: Runproof
on:
  pull_request:
    # The last three are for the description and the accept-label.
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
  pull-requests: write
  checks: write # optional: annotations beyond the step's limit
concurrency: # so that an older run cannot overwrite a newer one's comment
  group: runproof-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true
jobs:
  runproof:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/runproof@main

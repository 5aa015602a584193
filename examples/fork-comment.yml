# Comments on a fork's pull request with the report that fork-run.yml saved. It checks nothing out and runs nothing.
name: Runproof comment
on:
  workflow_run:
    workflows: [Runproof]
    types: [completed]
permissions:
  actions: read
  pull-requests: write
jobs:
  comment:
    if: >-
      github.event.workflow_run.head_repository.full_name != github.repository &&
      contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v8
        continue-on-error: true # a missing report is published as an error
        with:
          name: runproof-report
          path: ${{ runner.temp }}/reports
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: OWNER/runproof@main
        with:
          publish-reports: ${{ runner.temp }}/reports
          fail-on: never # this job's result would be shown on the default branch

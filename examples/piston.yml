# Runs blocks on a Piston service container. Copy it to .github/workflows/, and see docs/piston.md.
name: Runproof
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  runproof:
    runs-on: ubuntu-24.04 # Piston needs x64 and cgroup v2
    services:
      piston:
        image: ghcr.io/engineer-man/piston
        # No health check: the image has no curl, and Runproof waits for the server itself.
        options: --privileged
        ports: ["127.0.0.1:2000:2000"]
        volumes: ["piston-packages:/piston/packages"]
        env: # optional: a stock server allows 3 s
          PISTON_RUN_TIMEOUT: "35000"
          PISTON_RUN_CPU_TIME: "35000"
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/runproof@main
        with:
          piston-url: http://127.0.0.1:2000

name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            target
          key: test-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      # The network tests make namespaces, which Ubuntu otherwise allows only to root.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test

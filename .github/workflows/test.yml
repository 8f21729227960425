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
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: test-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: npm test
      - run: npm run test:web

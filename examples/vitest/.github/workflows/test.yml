name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # References depend on the toolkit's version, so tests run on the system that they were made on.
    container: node:22-bookworm
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - name: Install the display and the toolkit
        run: |
          apt-get update
          apt-get install -y --no-install-recommends xvfb dbus-daemon at-spi2-core \
            python3-gi gir1.2-gtk-3.0 fonts-dejavu-core
      - run: npm install
      - run: npx vitest run --shard=${{ matrix.shard }}/${{ strategy.job-total }}
      - name: Keep the pictures and traces of failed tests
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.shard }}
          path: test-results

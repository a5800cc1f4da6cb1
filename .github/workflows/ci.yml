# The checks of .ci/run, with the tests on each system and version of Node.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    # PowerShell would swallow the `--` that passes arguments through npm.
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # Turbo picks the tasks whose inputs, in turbo.json, have changed since this commit.
      TURBO_SCM_BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
      # A first push and a force push have no such commit, so they test everything.
      SCOPE: ${{ !github.event.created && !github.event.forced && '--affected' || '' }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - run: npm run build -- ${{ env.SCOPE }}
      - run: npm test -- --continue ${{ env.SCOPE }}
      - run: npm run test:long -- --continue ${{ env.SCOPE }}

  workspace:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run check:imports
      - run: npm run check:unused
      - run: npm run check:api

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run check:page

  gym-and-manual:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: gym
          create-args: --override-channels -c conda-forge gymnasium=1
      - run: npm run check:gym
        shell: micromamba-shell {0}
      - run: npm run check:manual
        shell: micromamba-shell {0}

  packages:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      # Both stay on PATH, where the checks look for them. The last one runs the scripts.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run check:packages
        env:
          # Ubuntu lets only this build of Chromium start its sandbox.
          CHROMIUM: /usr/bin/google-chrome

  commands:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run check:commands
        env:
          CHROMIUM: /usr/bin/google-chrome

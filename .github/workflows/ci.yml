# The checks of .ci/run, with the tests split by package and system.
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
        package:
          - rng-clock
          - core
          - golden-goal
          - pong
          - ascii-renderer
          - terminal-io
          - netplay
          - ink-canvas
          - arena
          - plugin
          - play
          - series
          - golden-goal-coach
          - ui
          - golden-goal-ui
          - pong-ui
          - bundling
          - web
          - terminal
          - e2e
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test -- --filter=@ballpark/${{ matrix.package }}
      - run: npm run test:long -- --filter=@ballpark/${{ matrix.package }}

  workspace:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Test the scripts
        run: npm test -- --filter=//
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run check:imports
      - run: npm run check:unused
      - run: npm run check:api

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm run check:page

  gym:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: gym
          create-args: --override-channels -c conda-forge gymnasium=1
      - run: npm run check:gym
        shell: micromamba-shell {0}

  packages:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      # Both stay on PATH, where the checks look for them. The last one runs the scripts.
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: actions/setup-node@v4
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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm run check:commands
        env:
          CHROMIUM: /usr/bin/google-chrome

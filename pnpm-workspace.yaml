packages:
  - packages/*
  - apps/*
  - tools/*

# Both ship their binaries inside the package, so nothing needs a compiler.
ignoredBuiltDependencies:
  - esbuild
  - node-pty

// Takes the place of `node:process` in the bundle. Importing that reads every lazy property of
// `process`, which loads many of Node's modules that are never used.
module.exports = process;

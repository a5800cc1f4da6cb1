// pnpm's hook for pack.js. It points a tarball at the tarballs that it needs, in place of a registry.
const { join } = require("node:path");

const SCOPE = "@ballpark/";

/** @type {(manifest: import("./published.js").Manifest) => object} */
function beforePacking(manifest) {
  const ranges = Object.entries(manifest.dependencies ?? {}).filter(([name]) =>
    name.startsWith(SCOPE),
  );
  if (ranges.length === 0) return manifest;

  // Absolute, because npm starts a relative path at the tarball and pnpm at the user's project.
  const paths = ranges.map(([name]) => [
    name,
    `file:${join(__dirname, "../../tarballs", `${name.slice(SCOPE.length)}.tgz`)}`,
  ]);
  return {
    ...manifest,
    // These paths must never reach a registry.
    private: true,
    dependencies: { ...manifest.dependencies, ...Object.fromEntries(paths) },
    // npm then makes do with a copy that the user names, so the tarballs can be moved together.
    acceptDependencies: Object.fromEntries(ranges),
  };
}

module.exports = { hooks: { beforePacking } };

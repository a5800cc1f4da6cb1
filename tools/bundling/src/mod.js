export { directImports, withDirectImports } from "./direct-imports.js";
export { bundledLicenses } from "./licenses.js";
export { patches } from "./patches.js";

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

/**
 * What a file of types exports, as API Extractor reports it.
 * @param {string} folder The package's folder.
 * @param {string} types
 * @returns {string}
 */
export function apiReport(folder, types) {
  const output = mkdtempSync(join(tmpdir(), "ballpark-api-"));
  const compilerOptions = { module: "nodenext", lib: ["es2023"], types: [], skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, "package.json"),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      newlineKind: "lf",
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder: output,
        reportTempFolder: output,
        // A type that an export refers to is part of the promise, exported or not.
        includeForgottenExports: true,
      },
    },
  });

  try {
    Extractor.invoke(config, {
      localBuild: true,
      messageCallback(message) {
        message.handled = true;
      },
    });
    return readFileSync(join(output, "report.api.md"), "utf8");
  } finally {
    rmSync(output, { recursive: true });
  }
}

/**
 * The declarations at the top level of a report.
 * @param {string} report
 * @returns {{ name: string, exported: boolean, documented: boolean }[]}
 */
export function declarationsIn(report) {
  const declarations = report.matchAll(/^\/\/ @(.*)\n(export )?(?:abstract )?\w+\*? ([\w$]+)/gm);
  return [...declarations].map(([, tags = "", exported, name = ""]) => ({
    name,
    exported: exported !== undefined,
    documented: !tags.includes("(undocumented)"),
  }));
}

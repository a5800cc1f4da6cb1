import { existsSync } from "node:fs";
import { join } from "node:path";
import { app, published } from "ballpark/tools/scripts/published.js";
import { execa } from "execa";
import { describe, expect, it } from "vitest";

const PAPERS = ["LICENSE", "README.md", "package.json"];

describe.each(published)("the tarball of $name", ({ folder, tarball }) => {
  it("passes attw", () =>
    execa("attw", [tarball, "--profile=esm-only", "--no-definitely-typed"], {
      preferLocal: true,
      localDir: new URL(".", import.meta.url),
    }));

  it("has its papers, and otherwise only what today's source builds", async () => {
    const { stdout } = await execa("tar", ["-tz"], { inputFile: tarball, lines: true });
    const files = stdout.map((line) => line.replace("package/", ""));
    const isBuilt = (file: string): boolean => {
      if (folder === app.folder)
        return /^dist\/(template\/.+|(lib\/)?package\.json|lib\/[\w/-]+\.(js|d\.ts)|(web\/)?([\w-]+\.js|NOTICES\.txt)|web\/(index\.html|(ballpark|handout)\.css|manifest\.json|icon-\d+\.png))$/.test(
          file,
        );
      const [, stem] = file.match(/^dist\/(.+)\.(js|d\.ts)$/) ?? [];
      const hasSource = ["ts", "tsx"].some((end) =>
        existsSync(join(folder, "src", `${stem}.${end}`)),
      );
      return !!stem && !stem.endsWith(".test") && hasSource;
    };
    // A package has no changelog until its first release.
    const changelog = existsSync(join(folder, "CHANGELOG.md")) ? ["CHANGELOG.md"] : [];
    expect(files.filter((file) => !isBuilt(file)).sort()).toEqual([...changelog, ...PAPERS]);
  });
});

// Follows the links between Markdown files as GitHub does.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import GithubSlugger from "github-slugger";
import { marked } from "marked";

const ELSEWHERE = /^([a-z][a-z+.-]*:|\/\/)/i;

/** @type {(path: string) => { links: string[], anchors: string[] }} */
function readPage(path) {
  const html = marked.parse(readFileSync(path, "utf8"), { async: false });
  /** @type {(pattern: RegExp) => string[]} */
  const all = (pattern) => Array.from(html.matchAll(pattern), ([, text = ""]) => text);
  const slugger = new GithubSlugger();
  const headings = all(/<h\d[^>]*>(.*?)<\/h\d>/gs).map((heading) =>
    slugger.slug(heading.replace(/<[^>]*>|&#?\w+;/g, "")),
  );
  return {
    links: all(/\s(?:href|src|srcset)="([^"]*)"/g).filter((link) => !ELSEWHERE.test(link)),
    anchors: [...headings, ...all(/\s(?:id|name)="([^"]*)"/g)],
  };
}

/**
 * Each relative link, picture or anchor that leads nowhere, as `page: link`. Only `files` count,
 * in their exact case, since a reader on GitHub has nothing else.
 * @param {string} folder
 * @param {string[]} files
 * @returns {string[]}
 */
export function brokenLinks(folder, files) {
  const pages = new Map(
    files
      .filter((path) => path.endsWith(".md"))
      .map((path) => [path, readPage(join(folder, path))]),
  );
  /** @type {(from: string, link: string) => boolean} */
  function arrives(from, link) {
    const [file, anchor] = link.split("#").map(decodeURIComponent);
    const start = file?.startsWith("/") ? "." : posix.dirname(from);
    const target = file ? posix.join(start, file).replace(/\/$/, "") : from;
    const page = pages.get(target) ?? pages.get(posix.join(target, "README.md"));
    if (page && anchor) return page.anchors.includes(anchor);
    return target === "." || files.some((path) => `${path}/`.startsWith(`${target}/`));
  }
  return [...pages].flatMap(([path, { links }]) =>
    links.filter((link) => !arrives(path, link)).map((link) => `${path}: ${link}`),
  );
}

/**
 * The two files or folders, side by side in one folder, that two paths lead through.
 * @type {(from: string, to: string) => [from: string, to: string]}
 */
export function siblingsOf(from, to) {
  const [a, b] = [from.split("/"), to.split("/")];
  const depth = a.findIndex((part, index) => part !== b[index]) + 1;
  return [a.slice(0, depth).join("/"), b.slice(0, depth).join("/")];
}

/**
 * Rings in a graph, each as a path that ends where it starts. There is at least one if it has any.
 * @type {(edges: readonly (readonly [from: string, to: string])[]) => string[][]}
 */
export function ringsIn(edges) {
  /** @type {Map<string, Set<string>>} */
  const next = new Map();
  for (const [from, to] of edges) next.set(from, (next.get(from) ?? new Set()).add(to));
  const done = new Set();
  /** @type {(node: string, path: string[]) => string[][]} */
  const ringsFrom = (node, path) => {
    if (path.includes(node)) return [[...path.slice(path.indexOf(node)), node]];
    if (done.has(node)) return [];
    done.add(node);
    return [...(next.get(node) ?? [])].flatMap((to) => ringsFrom(to, [...path, node]));
  };
  return [...next.keys()].sort().flatMap((node) => ringsFrom(node, []));
}

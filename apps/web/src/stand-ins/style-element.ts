/**
 * Stands in for the `<style>` elements of xterm.js, which the content security policy refuses.
 * A sheet that a script has built is allowed.
 */
export function styleElement(): HTMLElement {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return Object.defineProperties(document.createElement("template"), {
    textContent: { set: (rules: string) => sheet.replaceSync(rules) },
    remove: { value: () => sheet.replaceSync("") },
  });
}

/** What a typed line comes to once case, width, quotes and invisible characters are set aside. */
export function tidy(line: string): string {
  return line
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}|−/gu, "-")
    .replace(/\s+/g, " ")
    .replace(/^[ "'`‘“]+|[ "'`’”.!,;]+$/g, "");
}

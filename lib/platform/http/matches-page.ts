/** Whether a path fits one of the patterns, in which `[name]` stands for any one segment. */
export function matchesPage(patterns: string[], path: string): boolean {
  const segments = path.split('/')
  return patterns
    .map((pattern) => pattern.split('/'))
    .some(
      (parts) =>
        parts.length === segments.length &&
        parts.every((part, index) => part.startsWith('[') || part === segments[index]),
    )
}

/** The pages for search engines, beside those of the services. Paths have no language. */
export const INDEXED_PATHS = ['', '/services', '/prices', '/legal', '/privacy'] as const

/** Every other page under app/[locale]. `[name]` stands for any one segment. */
const OTHER_PATHS = ['/services/[slug]', '/visit', '/waiting', '/api-test', '/forgot-password']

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

/** Whether a page answers this path. The middleware gives every other path the status 404. */
export function hasPage(path: string): boolean {
  return matchesPage([...INDEXED_PATHS, ...OTHER_PATHS], path)
}

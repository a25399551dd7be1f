/** A table's, column's or constraint's name as both databases read it. */
export function quote({ name }: { name: string }): string {
  return `"${name.replaceAll('"', '""')}"`
}

export function quoteAll(named: { name: string }[]): string {
  return named.map(quote).join(', ')
}

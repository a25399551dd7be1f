/** Quotes the name of a table, column or constraint for either database. */
export function quote({ name }: { name: string }): string {
  return `"${name.replaceAll('"', '""')}"`
}

export function quoteAll(named: { name: string }[]): string {
  return named.map(quote).join(', ')
}

/** Prices are stored in cents and travel as euros, or whatever the salon's currency is. */
export function toCents(amount: number): number {
  return Math.round(amount * 100)
}

export function discounted(cents: number, percent: number): number {
  return Math.round((cents * (100 - percent)) / 100)
}

export function totalCents(items: { priceCents: number }[]): number {
  return items.reduce((sum, { priceCents }) => sum + priceCents, 0)
}

export function fromCents(cents: number): number {
  return cents / 100
}

/** Prices are stored in cents and travel as euros, or whatever the salon's currency is. */
export function toCents(amount: number): number {
  return Math.round(amount * 100)
}

export function fromCents(cents: number): number {
  return cents / 100
}

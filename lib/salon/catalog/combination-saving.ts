import { fromMills, toMills } from '@/lib/platform/money/mills'

/** What a combination saves on its services' prices. With any so many of them, that depends on the guest's choice. */
export function savingOf(
  { price, pick }: { price: number; pick: number | null },
  prices: number[],
): { least: number; most: number } {
  const rising = prices.map(toMills).sort((a, b) => a - b)
  const count = pick ?? prices.length
  const saved = (chosen: number[]): number =>
    fromMills(chosen.reduce((sum, mills) => sum + mills, -toMills(price)))
  return { least: saved(rising.slice(0, count)), most: saved(rising.slice(-count)) }
}

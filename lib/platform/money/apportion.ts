/**
 * Splits a whole number in proportion to the weights, so that the parts add up to it exactly. What rounding down
 * leaves over goes to the parts that lost most, the earlier ones first. Weights that are all zero count alike.
 */
export function apportion(total: number, weights: number[]): number[] {
  const sum = weights.reduce((a, b) => a + b, 0)
  if (sum === 0 && weights.length > 0)
    return apportion(
      total,
      weights.map(() => 1),
    )
  const parts = weights.map((weight) => ({
    whole: Math.floor((total * weight) / sum),
    lost: (total * weight) % sum,
  }))
  const leftOver = parts.reduce((left, { whole }) => left - whole, total)
  const roundedUp = [...parts].sort((a, b) => b.lost - a.lost).slice(0, leftOver)
  return parts.map((part) => part.whole + Number(roundedUp.includes(part)))
}

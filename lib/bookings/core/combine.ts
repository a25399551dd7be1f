import { distinct } from '@/lib/platform/lists/distinct'
import { apportion } from '@/lib/platform/money/apportion'
import { apportionMills, toMills } from '@/lib/platform/money/mills'
import type { PriceList } from '@/lib/salon/catalog/price-list'
import { type LineTerms, listDurationOf, UNCOMBINED } from './line-terms'

interface Cost {
  mills: number
  minutes: number
}

/** Lines that can be had together at one cost. Bit n of `members` stands for line n. */
interface Deal extends Cost {
  members: number
  combinationId: number
}

interface Choice extends Cost {
  deals: Deal[]
}

function among<Line>(lines: Line[], members: number): Line[] {
  return lines.filter((_, index) => members & (1 << index))
}

function membersWhere(lines: LineTerms[], isMember: (line: LineTerms) => boolean): number {
  return lines.reduce((members, line, index) => (isMember(line) ? members | (1 << index) : members), 0)
}

function total(lines: LineTerms[], valueOf: (line: LineTerms) => number | null): number {
  return lines.reduce((sum, line) => sum + (valueOf(line) ?? 0), 0)
}

/** Every way to choose so many of the candidates, each of another service. */
function selections(lines: LineTerms[], candidates: number, count: number): number[] {
  if (count === 0) return [0]
  if (candidates === 0) return []
  const first = candidates & -candidates
  const serviceId = among(lines, first)[0]?.serviceId
  const others = candidates & ~membersWhere(lines, (line) => line.serviceId === serviceId)
  return [
    ...selections(lines, others, count - 1).map((members) => members | first),
    ...selections(lines, candidates & ~first, count),
  ]
}

function offeredDeals({ combinations }: PriceList, lines: LineTerms[]): Deal[] {
  return combinations.flatMap(({ id, serviceIds, pick, price, duration }) => {
    const candidates = membersWhere(
      lines,
      ({ serviceId, priceKind }) => priceKind !== 'on-request' && serviceIds.includes(serviceId),
    )
    const count = pick ?? serviceIds.length
    if (among(lines, candidates).length < count) return []
    return selections(lines, candidates, count).map((members) => ({
      members,
      combinationId: id,
      mills: toMills(price),
      minutes: duration ?? total(among(lines, members), listDurationOf),
    }))
  })
}

/** The combinations that the visit was booked with and still has whole. They hold even if the list has changed. */
function bookedDeals(lines: LineTerms[], booked: LineTerms[]): Deal[] {
  return distinct(booked.map(({ combinationGroup }) => combinationGroup)).flatMap((group) => {
    const parts = booked.filter(({ combinationGroup }) => combinationGroup === group)
    const members = membersWhere(lines, (line) => parts.some(({ id }) => id === line.id))
    if (among(lines, members).length < parts.length) return []
    return {
      members,
      combinationId: parts[0]?.combinationId ?? 0,
      mills: total(parts, (line) => line.combinationShareMills),
      minutes: total(parts, (line) => line.combinationMinutes),
    }
  })
}

function isCheaper(a: Cost, b: Cost): boolean {
  return a.mills < b.mills || (a.mills === b.mills && a.minutes < b.minutes)
}

/** Tries every way to cover the lines with deals. Each set of remaining lines is worked out once. */
function cheapestChoice(lines: LineTerms[], deals: Deal[]): Choice {
  const known = new Map<number, Choice>([[0, { mills: 0, minutes: 0, deals: [] }]])
  const dealsFrom = lines.map((_, index) =>
    deals.filter(({ members }) => (members & -members) === 1 << index),
  )

  function bestFor(left: number): Choice {
    const index = 31 - Math.clz32(left & -left)
    const line = lines[index]
    const solved = known.get(left)
    if (solved || !line) return solved as Choice
    const rest = bestFor(left & (left - 1))
    let best = {
      ...rest,
      mills: rest.mills + line.listPriceMills,
      minutes: rest.minutes + listDurationOf(line),
    }
    for (const deal of dealsFrom[index] ?? []) {
      if ((deal.members & left) !== deal.members) continue
      const others = bestFor(left & ~deal.members)
      const cost = { mills: others.mills + deal.mills, minutes: others.minutes + deal.minutes }
      if (isCheaper(cost, best)) best = { ...cost, deals: [deal, ...others.deals] }
    }
    known.set(left, best)
    return best
  }
  return bestFor((1 << lines.length) - 1)
}

/**
 * Applies the combinations that make a visit cheapest and, at the same price, shortest. Their lines share the price
 * by their list prices, and the length by their own lengths. `booked` are the visit's lines before this change.
 */
export function combine(list: PriceList, lines: LineTerms[], booked: LineTerms[] = []): LineTerms[] {
  // The lines are sorted, so that the order in which they were chosen decides no tie.
  const sorted = [...lines].sort((a, b) => a.serviceId - b.serviceId)
  const deals = [...bookedDeals(sorted, booked), ...offeredDeals(list, sorted)]
  const shares = new Map<LineTerms, Partial<LineTerms>>()
  for (const [group, deal] of cheapestChoice(sorted, deals).deals.entries()) {
    const parts = among(sorted, deal.members)
    const mills = apportionMills(
      deal.mills,
      parts.map(({ listPriceMills }) => listPriceMills),
      list.currency,
    )
    const minutes = apportion(deal.minutes, parts.map(listDurationOf))
    for (const [index, line] of parts.entries()) {
      shares.set(line, {
        combinationId: deal.combinationId,
        combinationGroup: group,
        combinationShareMills: mills[index],
        // A line of no length would claim nobody's time.
        combinationMinutes: minutes[index] || 1,
      })
    }
  }
  return lines.map((line) => ({ ...line, ...(shares.get(line) ?? UNCOMBINED) }))
}

const DAY_PARTS = [
  { part: 'morning', from: '00:00', until: '12:00' },
  { part: 'afternoon', from: '12:00', until: '17:00' },
  { part: 'evening', from: '17:00', until: '24:00' },
] as const

export type PartOfDay = (typeof DAY_PARTS)[number]['part']
export const PARTS_OF_DAY = DAY_PARTS.map(({ part }) => part)

interface DayPart {
  part: PartOfDay
  times: string[]
}

/** Groups times by part of the day, and leaves out the parts that have none. */
export function byPartOfDay(times: string[]): DayPart[] {
  return DAY_PARTS.map(({ part, from, until }) => ({
    part,
    times: times.filter((time) => from <= time && time < until),
  })).filter((group) => group.times.length > 0)
}

// A slow model of the scheduling rules that looks at every minute and shares no code with the engine.
import type { Interval, Schedule, Therapist, TimeRange, LineToPlan } from '@/lib/scheduling/types'

const MINUTE = 60_000
const DAY = 1440 * MINUTE

const formats = new Map<string, Intl.DateTimeFormat>()
const faces = new Map<string, Map<number, string>>()

/** 'yyyy-MM-dd HH:mm' */
function readClock(instant: number, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
  formats.set(timeZone, format)
  return format.format(instant)
}

/** Each minute of the date, with the latest time shown so far: a repeated hour opens and closes nothing anew. */
function minutesOfDate(date: string, timeZone: string): Map<number, string> {
  const known = faces.get(date + timeZone)
  if (known) return known
  const face = new Map<number, string>()
  let latest = ''
  for (let instant = Date.parse(date) - DAY; instant < Date.parse(date) + 2 * DAY; instant += MINUTE) {
    const shown = readClock(instant, timeZone)
    if (shown > latest) latest = shown
    if (latest.startsWith(date)) face.set(instant, latest.slice(11))
  }
  faces.set(date + timeZone, face)
  return face
}

const everyMinute = (start: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => start + index * MINUTE)
const holds = ({ start, end }: Interval, minute: number): boolean => start <= minute && minute < end
const within = (hours: TimeRange[], time: string): boolean =>
  hours.some(({ start, end }) => start <= time && time < end)
const knows = (her: Therapist, serviceId: number | null): boolean =>
  serviceId === null || her.serviceIds?.includes(serviceId) !== false
const isProcessing = (
  { duration, processingAfter = 0, processingMinutes = 0 }: LineToPlan,
  index: number,
): boolean => index < duration && processingAfter <= index && index < processingAfter + processingMinutes

type BookedLine = LineToPlan & { therapistId: number }

export interface BookedVisit {
  start: number
  lines: BookedLine[]
  /** The minutes from its start to when it was completed. */
  completedAfter: number | null
}

const CLOCK_TIMES = everyMinute(0, 1440).map((minute) => new Date(minute).toISOString().slice(11, 16))

export class NaiveDay {
  private readonly face: Map<number, string>
  private readonly opening: TimeRange[]
  private readonly working = new Map<number, Set<number>>()
  private readonly uses = new Map<number, { therapistId: number | null; equipmentIds: number[] }[]>()

  constructor(
    private readonly salon: Omit<Schedule, 'claims'>,
    private readonly date: string,
    booked: BookedVisit[],
  ) {
    for (const visit of booked) this.book(visit)
    const weekday = new Date(date).getUTCDay()
    let week = salon.openingHours
    for (const { from, to, hours } of salon.specialHours) if (from <= date && date <= to) week = hours
    this.opening = salon.isHoliday(date) ? [] : week[weekday]!
    this.face = minutesOfDate(date, salon.timeZone)
    for (const { id, exceptions, shifts } of salon.therapists) {
      const hours = exceptions[date] ?? shifts?.[weekday] ?? this.opening
      const minutes = [...this.face].filter(([, time]) => within(this.opening, time) && within(hours, time))
      this.working.set(id, new Set(minutes.map(([instant]) => instant)))
    }
  }

  instantOf(time: string): number | undefined {
    for (const [instant, shown] of this.face) if (shown === time) return instant
    return undefined
  }

  guestMayBook(visit: LineToPlan[], time: string): boolean {
    const { now, noticeMinutes, horizonDays, timeZone } = this.salon
    if (!this.isOnGrid(time)) return false
    const start = this.instantOf(time)
    if (start === undefined || start < now + noticeMinutes * MINUTE) return false
    const today = readClock(now, timeZone).slice(0, 10)
    return Date.parse(this.date) - Date.parse(today) <= horizonDays * DAY && this.fits(visit, start)
  }

  fits(visit: LineToPlan[], start: number): boolean {
    const starts = visit.map((_, position) =>
      visit
        .slice(0, position)
        .reduce((sum, line) => sum + (line.duration + line.cleanupMinutes) * MINUTE, start),
    )
    return visit.every((_, position) =>
      this.salon.therapists.some((her) =>
        this.takenWith(visit, position).every((each) => this.canTake(her, visit[each]!, starts[each]!)),
      ),
    )
  }

  /** The positions that must have the same therapist as this one. */
  takenWith(visit: LineToPlan[], position: number): number[] {
    let [first, last] = [position, position]
    while (first > 0 && visit[first]!.joinsPrevious) first--
    while (visit[last + 1]?.joinsPrevious) last++
    const run = [...visit.keys()].slice(first, last + 1)
    const staysWhole = this.salon.therapists.some((her) =>
      run.every((each) => {
        const { therapistId, serviceId } = visit[each]!
        return therapistId === undefined ? knows(her, serviceId) : therapistId === her.id
      }),
    )
    return staysWhole ? run : [position]
  }

  canTake(her: Therapist, line: LineToPlan, start: number): boolean {
    const { serviceId, therapistId, duration, cleanupMinutes, equipmentIds } = line
    if (therapistId !== undefined && therapistId !== her.id) return false
    if (!knows(her, serviceId)) return false
    const working = this.working.get(her.id)!
    const lastMinute = [...working].at(-1) ?? 0
    const isBreak = (minute: number): boolean => !working.has(minute) && minute < lastMinute
    return everyMinute(start, duration + cleanupMinutes).every(
      (minute, index) =>
        (isProcessing(line, index)
          ? within(this.opening, this.face.get(minute) ?? '') && !this.isSalonBlocked(minute)
          : (index < duration ? working.has(minute) : !isBreak(minute)) && !this.isBusy(her, minute)) &&
        equipmentIds.every((id) => this.freeUnits(id, minute) > 0),
    )
  }

  isOnGrid(time: string): boolean {
    if (!within(this.opening, time)) return false
    const minute = CLOCK_TIMES.indexOf(time)
    let opened = minute
    while (opened > 0 && within(this.opening, CLOCK_TIMES[opened - 1]!)) opened--
    return (minute - opened) % this.salon.gridMinutes === 0
  }

  private isSalonBlocked(minute: number): boolean {
    return this.salon.blocks.some(
      (block) => holds(block, minute) && (block.therapistId ?? block.equipmentId) === null,
    )
  }

  private isBusy(her: Therapist, minute: number): boolean {
    return (
      this.isSalonBlocked(minute) ||
      this.salon.blocks.some((block) => block.therapistId === her.id && holds(block, minute)) ||
      (this.uses.get(minute) ?? []).some(({ therapistId }) => therapistId === her.id)
    )
  }

  /** Lives through a booked visit minute by minute. Once it is completed, only the clean-up under way or due is left. */
  private book({ start, lines, completedAfter }: BookedVisit): void {
    let minute = start
    const use = (therapistId: number | null, { equipmentIds }: BookedLine): void => {
      this.uses.set(minute, [...(this.uses.get(minute) ?? []), { therapistId, equipmentIds }])
      minute += MINUTE
    }
    const isOver = (): boolean => completedAfter !== null && minute >= start + completedAfter * MINUTE
    for (const [position, line] of lines.entries()) {
      if (isOver()) return
      for (let index = 0; index < line.duration && !isOver(); index++)
        use(isProcessing(line, index) ? null : line.therapistId, line)
      let last = position
      while (isOver() && lines[last + 1]?.joinsPrevious) last++
      for (let index = 0; index < lines[last]!.cleanupMinutes; index++) use(line.therapistId, line)
    }
  }

  private freeUnits(id: number, minute: number): number {
    let free = this.salon.equipment.find((equipment) => equipment.id === id)!.units
    for (const block of this.salon.blocks) {
      if (block.equipmentId === id && holds(block, minute)) free -= block.units ?? Infinity
    }
    for (const { equipmentIds } of this.uses.get(minute) ?? []) if (equipmentIds.includes(id)) free--
    return free
  }
}

import { addDays, addMonths, daysBetween } from '@/lib/platform/time/dates'
import { CHECK_KINDS } from './kinds'
import type {
  Device,
  DeviceEntry,
  DeviceGap,
  DeviceSetting,
  DeviceSummary,
  InstructedPerson,
} from './schemas'

/** How long before its first use the authority must be told of a device (NiSV § 3). */
const NOTICE_DAYS = 14
/** How early an inspection is announced, so that there is time to book a technician. */
const WARNING_DAYS = 42
const KEPT_MONTHS = 36
/** The least time for which a file stays once its device is retired, so that a mistyped year can be put right. */
const GRACE_DAYS = 30

/** A block that is lifted within this time was a slip, and its fault is struck out. */
export const SLIP_MINUTES = 15

/** The entries that count, oldest first: all but those that were corrected or struck out, and the strikes. */
export function standingEntries(entries: DeviceEntry[]): DeviceEntry[] {
  const replaced = new Set(entries.map(({ correctsId }) => correctsId))
  return entries
    .filter(({ id, isRetraction }) => !isRetraction && !replaced.has(id))
    .sort((a, b) => a.date.localeCompare(b.date) || a.id - b.id)
}

/** Each entry as its newest version, followed by those that it replaced. The latest day comes first. */
export function entryHistories(entries: DeviceEntry[]): [DeviceEntry, ...DeviceEntry[]][] {
  const histories = new Map<number | null, [DeviceEntry, ...DeviceEntry[]]>()
  for (const entry of entries) {
    histories.set(entry.id, [entry, ...(histories.get(entry.correctsId) ?? [])])
    histories.delete(entry.correctsId)
  }
  return [...histories.values()].sort(([a], [b]) => b.date.localeCompare(a.date) || b.id - a.id)
}

/** The day that the last check names. Otherwise the interval counts from that check, or from the first use. */
function nextInspectionOn(device: Device, entries: DeviceEntry[]): string | null {
  if (device.retiredOn) return null
  const last = standingEntries(entries).findLast(({ kind }) => CHECK_KINDS.includes(kind))
  if (last?.nextDueOn) return last.nextDueOn
  const since = last?.date ?? device.firstUsedOn
  return since && device.inspectionMonths ? addMonths(since, device.inspectionMonths) : null
}

function nextInspection(
  device: Device,
  entries: DeviceEntry[],
  today: string,
): DeviceSummary['nextInspection'] {
  const dueOn = nextInspectionOn(device, entries)
  if (!dueOn) return null
  if (dueOn < today) return { dueOn, state: 'overdue' }
  return { dueOn, state: daysBetween(today, dueOn) <= WARNING_DAYS ? 'soon' : 'later' }
}

interface Circumstances {
  today: string
  /** The active therapists who perform the device's treatments. */
  users: InstructedPerson[]
  /** Whether the salon's law asks for a notice to the authority. */
  needsNotice: boolean
}

/** What a file lacks, and when the next inspection is due. */
export function assessFile(
  device: Device,
  entries: DeviceEntry[],
  { today, users, needsNotice }: Circumstances,
): Omit<DeviceSummary, keyof Device> {
  const standing = standingEntries(entries)
  const notice = standing.find(({ kind }) => kind === 'notice')
  const instructedIds = standing.flatMap(({ instructed }) => instructed.map(({ therapistId }) => therapistId))
  const uninstructed = users.filter(({ therapistId }) => !instructedIds.includes(therapistId))
  const next = nextInspection(device, entries, today)
  const { maker, model, serialNumber, firstUsedOn, retiredOn } = device
  const lacks: Record<DeviceGap, unknown> = {
    identity: !(maker && model && serialNumber && firstUsedOn),
    notice: needsNotice && !notice,
    lateNotice: needsNotice && notice && firstUsedOn && daysBetween(notice.date, firstUsedOn) < NOTICE_DAYS,
    installation: !standing.some(({ kind }) => kind === 'installation'),
    instruction: uninstructed.length > 0 || instructedIds.length === 0,
    inspectionDate: !retiredOn && !next,
    overdueInspection: next?.state === 'overdue',
  }
  const gaps = (Object.keys(lacks) as DeviceGap[]).filter((gap) => lacks[gap])
  return { nextInspection: next, gaps, uninstructed }
}

/** The last day on which the file of a device is kept that is retired today, and was last used on `retiredOn`. */
export function keepUntil(retiredOn: string, today: string): string {
  const [byLaw, grace] = [addMonths(retiredOn, KEPT_MONTHS), addDays(today, GRACE_DAYS)]
  return byLaw > grace ? byLaw : grace
}

export function settingsText(settings: DeviceSetting[]): string {
  return settings.map(({ name, unit }) => (unit ? `${name} (${unit})` : name)).join(', ')
}

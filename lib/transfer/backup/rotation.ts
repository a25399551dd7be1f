import { DAY_MS } from '@/lib/platform/time/dates'
import { BACKUP_EXTENSION } from './format'

export const OCCASIONS = ['daily', 'before-upgrade', 'before-restore'] as const
export type Occasion = (typeof OCCASIONS)[number]

export const DAILY_KEPT = 14
/** The others go by age: a few restores in a row must not push out the data that the first one replaced. */
export const OTHERS_KEPT_DAYS = 90
const UPGRADES_KEPT = 5

export interface KeptBackup {
  name: string
  occasion: Occasion
  at: Date
}

const NAME = /^(.+)-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z\.almas$/

/** Windows allows no colon in a name. */
export function stamp(at: Date): string {
  return at.toISOString().replaceAll(':', '')
}

export function keptName(occasion: Occasion, at: Date): string {
  return `${occasion}-${stamp(at)}${BACKUP_EXTENSION}`
}

/** The newest first. Files that Almas did not name are none of its business. */
export function recognise(names: string[]): KeptBackup[] {
  return names
    .flatMap((name) => {
      const [, prefix, date, ...time] = NAME.exec(name) ?? []
      const occasion = OCCASIONS.find((each) => each === prefix)
      const at = new Date(`${date}T${time.join(':')}Z`)
      return occasion && !Number.isNaN(at.getTime()) ? { name, occasion, at } : []
    })
    .sort((a, b) => b.at.getTime() - a.at.getTime())
}

/** One dated in the future, by a clock that was wrong, stays and pushes out no other. */
export function outdated(backups: KeptBackup[], now: Date): KeptBackup[] {
  const past = backups.filter(({ at }) => at <= now)
  return past.filter((backup) => {
    const rank = past.filter(({ occasion }) => occasion === backup.occasion).indexOf(backup)
    if (backup.occasion === 'daily') return rank >= DAILY_KEPT
    if (backup.occasion === 'before-upgrade' && rank >= UPGRADES_KEPT) return true
    return now.getTime() - backup.at.getTime() > OTHERS_KEPT_DAYS * DAY_MS
  })
}

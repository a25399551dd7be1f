import { DAY_MS } from '@/lib/platform/time/dates'
import { BACKUP_EXTENSION } from './format'

export const OCCASIONS = ['daily', 'before-upgrade', 'before-restore'] as const
export type Occasion = (typeof OCCASIONS)[number]

export const DAILY_KEPT = 14
/** Backups other than the daily ones are kept by age, so that restores in a row cannot push out the original data. */
export const OTHERS_KEPT_DAYS = 90
const UPGRADES_KEPT = 5

export interface KeptBackup {
  name: string
  occasion: Occasion
  at: Date
}

const NAME = /^(.+)-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z\.almas$/

/** Writes an instant for a file name, without the colons that Windows forbids. */
export function stamp(at: Date): string {
  return at.toISOString().replaceAll(':', '')
}

export function keptName(occasion: Occasion, at: Date): string {
  return `${occasion}-${stamp(at)}${BACKUP_EXTENSION}`
}

/** Picks the files that Almas named as backups, the newest first. */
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

/** Picks the backups to delete. One dated in the future by a wrong clock stays, and pushes out no other. */
export function outdated(backups: KeptBackup[], now: Date): KeptBackup[] {
  const past = backups.filter(({ at }) => at <= now)
  return past.filter((backup) => {
    const rank = past.filter(({ occasion }) => occasion === backup.occasion).indexOf(backup)
    if (backup.occasion === 'daily') return rank >= DAILY_KEPT
    if (backup.occasion === 'before-upgrade' && rank >= UPGRADES_KEPT) return true
    return now.getTime() - backup.at.getTime() > OTHERS_KEPT_DAYS * DAY_MS
  })
}

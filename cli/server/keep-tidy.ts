import { sweepWaitingList } from '@/lib/bookings/waiting-list/server/close-entries'
import { applyRetention } from '@/lib/clients/privacy/server/apply-retention'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { HOUR_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { sweepImages } from '@/lib/salon/images/server/sweep-images'
import { backUpDaily } from '@/lib/transfer/backup/server/automatic-backups'

/** A server that has just started has guests waiting, or is only being tried out. */
const FIRST_BACKUP_MS = 5 * MINUTE_MS
const FIRST_TIDY_MS = 5000
const CHORES: ((now: Date) => Promise<unknown>)[] = [sweepImages, sweepWaitingList, applyRetention]

/** Clears away what is no longer needed, soon after the start and every hour. */
export function keepTidy(): void {
  function tidy(): void {
    for (const chore of CHORES) {
      chore(new Date()).catch((error: unknown) =>
        log().error({ failure: describeFailure(error) }, 'clean-up failed'),
      )
    }
  }
  setTimeout(tidy, FIRST_TIDY_MS).unref()
  setInterval(tidy, HOUR_MS).unref()

  const backUp = (): Promise<void> => backUpDaily(new Date())
  setTimeout(backUp, FIRST_BACKUP_MS).unref()
  setInterval(backUp, HOUR_MS).unref()
}

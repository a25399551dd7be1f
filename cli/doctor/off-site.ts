import { momentText } from '@/lib/platform/time/dates'
import { inspectOffSite } from '@/lib/transfer/backup/off-site/server/inspect-off-site'
import { type Check, failure, ok, warning } from './finding'

export const check: Check = async (now, first) => {
  const report = await inspectOffSite(now)
  if (report.state === 'off')
    return [
      warning('There is none, so a lost host takes its backups along; set BACKUP_URL and BACKUP_RECIPIENT.'),
    ]
  if (report.state === 'failing') return [failure(report.problem)]
  const { place, newest, count, isOverdue } = report
  const advice =
    first ?? 'keep Almas running, and see under "Data and backup" in the back-office why none is sent'
  if (!newest) return [warning(`${place} answers, but holds no copy yet; ${advice}.`)]
  const text = `The newest of ${count} at ${place} is of ${momentText(newest.at)}`
  return [isOverdue ? failure(`${text}, which is too old; ${advice}.`) : ok(`${text}.`)]
}

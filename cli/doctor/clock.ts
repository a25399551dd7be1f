import { databaseFile } from '@/lib/platform/db/engine'
import { DAY_MS, MINUTE_MS, momentText } from '@/lib/platform/time/dates'
import { askInstant } from './ask-database'
import { type Check, failure, ok, warning } from './finding'

const ADVICE = 'switch on time synchronisation, as with "timedatectl set-ntp true"'
/** No salon goes this long without a change. */
const LONGEST_PAUSE_MS = 365 * DAY_MS
const LEEWAY_MS = 5 * MINUTE_MS

/** Compares the clock with what the database knows. It asks no time server, since the operator has named none. */
export const check: Check = async (now) => {
  const reading = `It is ${momentText(now)} here`
  const changedAt = await askInstant('"at"', 'FROM "Change" ORDER BY id DESC LIMIT 1')
  const pauseMs = now.getTime() - (changedAt ?? now).getTime()
  if (changedAt && (pauseMs < -LEEWAY_MS || pauseMs > LONGEST_PAUSE_MS)) {
    const text = `${reading}, but the salon's last change is dated ${momentText(changedAt)}; if the clock is wrong, ${ADVICE}.`
    return [Math.abs(pauseMs) > DAY_MS ? failure(text) : warning(text)]
  }
  const there = databaseFile() ? null : await askInstant('now()')
  if (there && Math.abs(there.getTime() - Date.now()) > LEEWAY_MS)
    return [warning(`${reading}, but ${momentText(there)} on the database's server; on both, ${ADVICE}.`)]
  return [ok(`${reading}, and nothing stored speaks against that.`)]
}

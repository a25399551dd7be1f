import { RESET_PATH } from '@/lib/accounts/sign-in/paths'
import { issueAccountLink } from '@/lib/accounts/sign-in/server/account-links'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { isolateLtr } from '@/lib/platform/i18n/format'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { HOUR_MS } from '@/lib/platform/time/dates'
import type { Composer } from '../composer'

/** Words a password reset, whose link is made on sending. Older links stay valid, since anyone can ask for one. */
export const composePasswordReset: Composer<{ userId: number; version: number }> = async (context) => {
  const { notice, data, t, now } = context
  // Drop the notice if a new password or username has since raised the user's version.
  if ((await read.user.count({ where: { id: data.userId, version: data.version } })) === 0) return null
  async function link(): Promise<string> {
    const token = await write((tx) => issueAccountLink(tx, data.userId, now, HOUR_MS))
    return `${publicUrl()}${RESET_PATH}?token=${token}`
  }
  return {
    subject: t('mail.reset.subject'),
    heading: t('mail.reset.heading'),
    paragraphs: [t('mail.reset.text', { username: isolateLtr(notice.to) })],
    button: { label: t('mail.reset.button'), link },
    notes: [{ text: t('mail.reset.note') }],
  }
}

import { RESET_PATH } from '@/lib/accounts/sign-in/paths'
import { issueAccountLink } from '@/lib/accounts/sign-in/server/account-links'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { isolateLtr } from '@/lib/platform/i18n/format'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { HOUR_MS } from '@/lib/platform/time/dates'
import type { Composer } from '../composer'

/** The link is made as the notice is sent. It leaves her other links alone, since anyone can ask for it. */
export const composePasswordReset: Composer<{ userId: number; version: number }> = async (context) => {
  const { notice, data, t, now } = context
  // A new password or username has raised the version.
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

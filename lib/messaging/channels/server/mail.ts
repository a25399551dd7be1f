import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import { createTransport, type NodemailerError } from 'nodemailer'
import type { Letter } from '@/lib/messaging/notices/letter'
import type { NoticeFailure } from '@/lib/messaging/outbox/constants'
import type { Rows } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { environment, publicUrl } from '@/lib/platform/runtime/environment'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { cleanLine } from '@/lib/platform/text/clean'
import { senderOf } from '@/lib/salon/settings/server/sender'
import type { Settings } from '@/lib/salon/settings/settings'
import { ATTEMPT_LIMIT_MS, type Channel, type Setback } from './channel'
import { renderMail } from './mail/render-mail'

const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 15_000,
  socketTimeout: 30_000,
}
const SIGN_IN_REQUIRED = 530

function failureOf({ name, code, command, responseCode }: NodemailerError): NoticeFailure {
  if (code === 'EAUTH' || code === 'ENOAUTH' || responseCode === SIGN_IN_REQUIRED) return 'signIn'
  if (code === 'ETIMEDOUT' || name === 'AbortError') return 'timeout'
  if (!responseCode) return code === 'EENVELOPE' ? 'refused' : 'unreachable'
  if (responseCode < 500) return 'deferred'
  // Before the recipient is named, a refusal is about the set-up, which someone may yet mend.
  return command === 'RCPT TO' || command === 'DATA' ? 'refused' : 'signIn'
}

/** Words a mail server's error without any long token, since a spam filter may quote the guest's link. */
function detailOf({ message }: Error): string {
  return cleanLine(message.replace(/[\w.-]{40,}/g, '…')).slice(0, 300)
}

/** Whether the relay is local. Its self-made certificate is then accepted, since the connection crosses no network. */
export function isOnThisMachine(url: string): boolean {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '').toLowerCase()
  return isIP(host) ? ipaddr.process(host).range() === 'loopback' : host === 'localhost'
}

async function send(notice: Rows.Notice, letter: Letter, settings: Settings): Promise<Setback | null> {
  const replyTo = letter.replyTo ?? settings.email
  const message = {
    ...(await renderMail(letter, settings, notice.locale as Locale, await letter.button?.link())),
    from: senderOf(settings),
    // Addresses are passed as objects, so that one is never parsed into several.
    to: { name: '', address: notice.to },
    replyTo: replyTo ? { name: '', address: replyTo } : undefined,
    messageId: `<${notice.messageId}@${new URL(publicUrl()).hostname}>`,
    headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': notice.locale },
    icalEvent: await letter.calendar?.(),
    xMailer: false as const,
    signal: AbortSignal.timeout(ATTEMPT_LIMIT_MS),
  }
  const url = environment().SMTP_URL ?? ''
  const tls = isOnThisMachine(url) ? { rejectUnauthorized: false } : {}
  const transport = createTransport({ ...TIMEOUTS, url, tls })
  try {
    await transport.sendMail(message)
    return null
  } catch (error) {
    return { failure: failureOf(error as NodemailerError), failureDetail: detailOf(error as Error) }
  } finally {
    transport.close()
  }
}

export const mail: Channel = {
  name: 'mail',
  isOn: isMailOn,
  guestAddress: ({ email }) => email,
  /** The address in the settings or, without one, that of the first admin. */
  async salonAddresses(db, settings) {
    if (settings.email) return [settings.email]
    const admin = await db.user.findFirst({ where: { isAdmin: true }, orderBy: { id: 'asc' } })
    return admin ? [admin.email || admin.username] : []
  },
  render: renderMail,
  send,
}

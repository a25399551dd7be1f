import { createTransport, type NodemailerError } from 'nodemailer'
import type { Letter } from '@/lib/messaging/notices/letter'
import type { MailFailure } from '@/lib/messaging/outbox/constants'
import type { Rows } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { environment, publicUrl } from '@/lib/platform/runtime/environment'
import { cleanLine } from '@/lib/platform/text/clean'
import { senderOf } from '@/lib/salon/settings/server/sender'
import type { Settings } from '@/lib/salon/settings/settings'
import { renderMail } from './render-mail'

/** For a whole attempt, since a server that answers drop by drop never trips the other timeouts. */
export const ATTEMPT_LIMIT_MS = 60_000
const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 15_000,
  socketTimeout: 30_000,
}
const SIGN_IN_REQUIRED = 530

export interface Setback {
  failure: MailFailure
  failureDetail: string | null
}

function failureOf({ name, code, command, responseCode }: NodemailerError): MailFailure {
  if (code === 'EAUTH' || code === 'ENOAUTH' || responseCode === SIGN_IN_REQUIRED) return 'signIn'
  if (code === 'ETIMEDOUT' || name === 'AbortError') return 'timeout'
  if (!responseCode) return code === 'EENVELOPE' ? 'refused' : 'unreachable'
  if (responseCode < 500) return 'deferred'
  // Before the recipient is named, a refusal is about the set-up, which someone may yet mend.
  return command === 'RCPT TO' || command === 'DATA' ? 'refused' : 'signIn'
}

/** A spam filter may quote the link that it dislikes. */
function detailOf({ message }: Error): string {
  return cleanLine(message.replace(/[\w.-]{40,}/g, '…')).slice(0, 300)
}

/** A local relay offers a certificate of its own making, and the connection crosses no network. */
export function isOnThisMachine(url: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/i.test(new URL(url).hostname)
}

/** Hands one mail to the server. Returns null if it was accepted. */
export async function transmitMail(
  mail: Rows.Mail,
  letter: Letter,
  settings: Settings,
): Promise<Setback | null> {
  const replyTo = letter.replyTo ?? settings.email
  const message = {
    ...(await renderMail(letter, settings, mail.locale as Locale, await letter.button?.link())),
    from: senderOf(settings),
    // As objects, so that an address is never parsed into several.
    to: { name: '', address: mail.to },
    replyTo: replyTo ? { name: '', address: replyTo } : undefined,
    messageId: `<${mail.messageId}@${new URL(publicUrl()).hostname}>`,
    headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': mail.locale },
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

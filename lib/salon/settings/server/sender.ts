import { unescape } from 'node:querystring'
import addressparser from 'nodemailer/lib/addressparser'
import { environment, publicUrl } from '@/lib/platform/runtime/environment'
import type { Settings } from '../settings'

/** The sender of mail. The SMTP account goes before the settings' address, as most providers send only for it. */
export function senderOf(settings: Settings): { name: string; address: string } {
  const { MAIL_FROM, SMTP_URL } = environment()
  const [given] = addressparser(MAIL_FROM ?? '', { flatten: true })
  const account = SMTP_URL ? unescape(new URL(SMTP_URL).username) : ''
  const addresses = [given?.address, account, settings.email]
  return {
    name: given?.name || settings.name,
    address: addresses.find((each) => each?.includes('@')) ?? `no-reply@${new URL(publicUrl()).hostname}`,
  }
}

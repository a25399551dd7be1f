import { oneClickUrl } from '@/lib/clients/advertising/server/choice-links'
import type { Letter } from '@/lib/messaging/notices/letter'
import type { Rows } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { senderOf } from '@/lib/salon/settings/server/sender'
import type { Settings } from '@/lib/salon/settings/settings'
import { loadLook } from '@/lib/salon/website/server/load-look'
import { ATTEMPT_LIMIT_MS, type Channel, type Setback } from './channel'
import { mailLogo } from './mail/mail-logo'
import { type MailLook, renderMail } from './mail/render-mail'
import { withMailServer } from './mail/smtp'

const LOGO_ID = 'logo@salon'

async function loadMailLook(addressOf: (png: Buffer) => string): Promise<MailLook> {
  const look = await loadLook()
  const logo = await mailLogo(look)
  return { ...look, logo: logo && { ...logo, src: addressOf(logo.png) } }
}

/** The headers by which a mail program offers its own button to refuse (RFC 8058). A folded address would break. */
function refusalHeaders(link: string | undefined): Record<string, { prepared: true; value: string }> {
  if (!link) return {}
  return {
    'List-Unsubscribe': { prepared: true, value: `<${oneClickUrl(link)}>` },
    'List-Unsubscribe-Post': { prepared: true, value: 'List-Unsubscribe=One-Click' },
  }
}

async function send(notice: Rows.Notice, letter: Letter, settings: Settings): Promise<Setback | null> {
  const replyTo = letter.replyTo ?? settings.email
  const { entries = [] } = letter
  const entryLinks = await Promise.all(entries.map(async ({ link }) => link?.()))
  // An invitation holds one event, so each of several visits has a file of its own.
  const files = await Promise.all(entries.flatMap(({ calendar }) => calendar?.(notice.to) ?? []))
  const look = await loadMailLook(() => `cid:${LOGO_ID}`)
  const logos = look.logo ? [{ filename: 'logo.png', cid: LOGO_ID, content: look.logo.png }] : []
  const refusalLink = await letter.refusal?.link()
  const links = { button: await letter.button?.link(), entries: entryLinks, refusal: refusalLink }
  const message = {
    ...(await renderMail(letter, settings, look, notice.locale as Locale, links)),
    from: senderOf(settings),
    // Addresses are passed as objects, so that one is never parsed into several.
    to: { name: '', address: notice.to },
    replyTo: replyTo ? { name: '', address: replyTo } : undefined,
    messageId: `<${notice.messageId}@${new URL(publicUrl()).hostname}>`,
    headers: {
      'Auto-Submitted': 'auto-generated',
      'Content-Language': notice.locale,
      ...refusalHeaders(refusalLink),
    },
    icalEvent: await letter.calendar?.(notice.to),
    attachments: [
      ...files.map(({ filename, method, content }, index) => ({
        filename: filename.replace('.', `-${index + 1}.`),
        contentType: `text/calendar; charset=utf-8; method=${method}`,
        content,
      })),
      ...logos,
    ],
    xMailer: false as const,
    signal: AbortSignal.timeout(ATTEMPT_LIMIT_MS),
  }
  return withMailServer((server) => server.sendMail(message))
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
  async render(wording, settings, locale) {
    const look = await loadMailLook((png) => `data:image/png;base64,${png.toString('base64')}`)
    return renderMail(wording, settings, look, locale)
  },
  send,
}

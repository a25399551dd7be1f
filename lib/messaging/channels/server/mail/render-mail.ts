import { translatorFor } from '@/lib/platform/i18n/load-messages'
import { directionOf, type Locale } from '@/lib/platform/i18n/locales'
import { cleanLine } from '@/lib/platform/text/clean'
import type { Wording } from '@/lib/platform/text/wording'
import type { Settings } from '@/lib/salon/settings/settings'
import type { Rendered } from '../channel'
import { letterheadOf } from './letterhead'
import { renderHtml } from './render-html'
import { renderText } from './render-text'

export async function renderMail(
  wording: Wording,
  settings: Settings,
  locale: Locale,
  link?: string,
): Promise<Rendered> {
  const head = letterheadOf(settings, await translatorFor(locale))
  // Keep direction isolates only where they are needed, since older mail programs draw a box for each.
  const shown = (text: string): string =>
    directionOf(locale) === 'rtl' ? text : text.replace(/[\u2066-\u2069]/g, '')
  return {
    // Mail programs would decode "=?" in a name as the start of an encoded word.
    subject: cleanLine(wording.subject).replaceAll('=?', '= ?'),
    html: shown(renderHtml(wording, head, locale, link)),
    text: shown(renderText(wording, head, link)),
  }
}

import { translatorFor } from '@/lib/platform/i18n/load-messages'
import { directionOf, type Locale } from '@/lib/platform/i18n/locales'
import { cleanLine } from '@/lib/platform/text/clean'
import type { Wording } from '@/lib/platform/text/wording'
import type { Settings } from '@/lib/salon/settings/settings'
import type { Rendered } from '../channel'
import { type Letterhead, letterheadOf } from './letterhead'
import { renderHtml } from './render-html'

function renderText(wording: Wording, head: Letterhead, link?: string): string {
  const { heading, paragraphs, quote, highlight, facts = [], button, notes = [] } = wording
  const blocks = [
    heading,
    ...paragraphs,
    quote?.replace(/^/gm, '> '),
    highlight && `${highlight.title}\n${highlight.detail}`,
    facts.map(({ label, value }) => `${label}: ${value.replaceAll('\n', ', ')}`).join('\n'),
    button && `${button.label}:\n${link ?? '…'}`,
    ...notes.map(({ title, text }) => (title ? `${title}\n${text}` : text)),
    ['-- ', ...head.lines, ...head.ways.map(({ text }) => text)].join('\n'),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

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

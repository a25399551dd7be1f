import { translatorFor } from '@/lib/platform/i18n/load-messages'
import { directionOf, type Locale } from '@/lib/platform/i18n/locales'
import { cleanLine } from '@/lib/platform/text/clean'
import type { Wording } from '@/lib/platform/text/wording'
import type { Settings } from '@/lib/salon/settings/settings'
import type { Rendered } from '../channel'
import { type Letterhead, letterheadOf } from './letterhead'

// The site's palette. Mail programs know neither style sheets nor web fonts nor logical properties.
const IVORY = '#faf6f0'
const PAPER = '#fffdfa'
const BLUSH = '#f5e7e2'
const ROSE = '#ddb5ad'
const WINE = '#6b1f35'
const INK = '#231a1c'
const MUTED = '#675a5a'
const LINE = '#e3d8cd'
const TABLE = 'role="presentation" cellpadding="0" cellspacing="0" border="0"'

const LATIN = {
  serif: "font-family:'Cormorant Garamond',Baskerville,Georgia,'Times New Roman',serif;line-height:1.2",
  sans: "font-family:Manrope,-apple-system,'Segoe UI',Helvetica,Arial,sans-serif;line-height:1.6",
  eyebrow: 'font-size:11px;letter-spacing:1.8px;text-transform:uppercase',
  start: 'left',
  end: 'right',
}
const ARABIC = {
  serif: "font-family:'Markazi Text','Geeza Pro','Noto Naskh Arabic','Times New Roman',serif;line-height:1.5",
  sans: "font-family:'Readex Pro',-apple-system,'Segoe UI','Noto Sans Arabic',Tahoma,sans-serif;line-height:1.9",
  eyebrow: 'font-size:14px',
  start: 'right',
  end: 'left',
}
type Type = typeof LATIN

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\r?\n/g, '<br>')
}

function anchor(href: string | undefined, style: string, text: string): string {
  return `<a${href ? ` href="${escaped(href)}"` : ''} style="text-decoration:none;${style}">${escaped(text)}</a>`
}

function highlightOf({ highlight }: Wording, type: Type): string {
  if (!highlight) return ''
  const look = highlight.isStruck ? `color:${MUTED};text-decoration:line-through` : `color:${WINE}`
  return `<table ${TABLE} width="100%" style="margin-top:28px"><tr>
<td align="center" style="padding:22px 0;border-top:1px solid ${ROSE};border-bottom:1px solid ${ROSE}">
<div style="${type.serif};font-size:22px;text-wrap:balance;${look}">${escaped(highlight.title)}</div>
<div style="margin-top:6px;font-size:17px;font-weight:600;${look}">${escaped(highlight.detail)}</div>
</td></tr></table>`
}

/** The addresses of the entries' links, in their order. A preview has none. */
type EntryLinks = (string | undefined)[]

function entriesOf({ entries = [] }: Wording, type: Type, links: EntryLinks): string {
  const rows = entries.map(({ title, detail, isStruck, facts, label }, index) => {
    const look = isStruck ? `color:${MUTED};text-decoration:line-through` : `color:${WINE}`
    const link = `display:inline-block;padding:6px 0;font-size:14px;font-weight:600;color:${WINE};text-decoration:underline`
    return `<tr><td align="center" style="padding:16px 0 12px;border-bottom:1px solid ${ROSE}">
<div style="${type.serif};font-size:20px;${look}">${escaped(title)}</div>
<div style="margin-top:4px;font-weight:600;${look}">${escaped(detail)}</div>
${facts.map(hintOf).join('')}${label ? anchor(links[index], link, label) : ''}</td></tr>`
  })
  const style = `margin-top:28px;border-top:1px solid ${ROSE}`
  return rows.length > 0 ? `<table ${TABLE} width="100%" style="${style}">${rows.join('')}</table>` : ''
}

function hintOf(hint: string | undefined): string {
  return hint ? `<div style="font-size:12px;font-weight:400;color:${MUTED}">${escaped(hint)}</div>` : ''
}

function factsOf({ facts = [] }: Wording, type: Type): string {
  const cell = `padding-top:11px;padding-bottom:11px;border-bottom:1px solid ${LINE};font-size:14px`
  const rows = facts.map(
    ({ label, value, hint }) => `<tr>
<td align="${type.start}" valign="top" style="${cell};padding-${type.end}:16px;color:${MUTED};white-space:nowrap">${escaped(label)}</td>
<td align="${type.end}" valign="top" style="${cell};font-weight:600"><span dir="auto">${escaped(value)}</span>${hintOf(hint)}</td></tr>`,
  )
  return rows.length > 0 ? `<table ${TABLE} width="100%" style="margin-top:6px">${rows.join('')}</table>` : ''
}

function quoteOf({ quote }: Wording): string {
  if (!quote) return ''
  const look = `margin-top:24px;padding:20px;border-radius:6px;background:${BLUSH};text-align:start`
  return `<div dir="auto" style="${look}">${escaped(quote)}</div>`
}

function buttonOf({ button }: Wording, link: string | undefined): string {
  if (!button) return ''
  const look = `display:inline-block;padding:13px 30px;color:${IVORY};font-size:15px;font-weight:600`
  return `<table ${TABLE} align="center" style="margin:30px auto 0"><tr>
<td align="center" bgcolor="${WINE}" style="border-radius:999px">${anchor(link, look, button.label)}</td></tr></table>`
}

function notesOf({ notes = [] }: Wording, type: Type): string {
  const blocks = notes.map(({ title, text }) =>
    title
      ? `<div style="margin-top:26px;padding-top:22px;border-top:1px solid ${LINE};text-align:${type.start}">
<h2 style="margin:0 0 8px;${type.eyebrow};font-weight:600;color:${WINE}">${escaped(title)}</h2>
<div dir="auto" style="font-size:14px">${escaped(text)}</div></div>`
      : `<p style="margin:18px 0 0;text-wrap:balance;font-size:13px;color:${MUTED}">${escaped(text)}</p>`,
  )
  return blocks.join('\n')
}

/** Renders a mail as HTML that loads nothing, so opening it tells nobody. Without `link` the button is dead. */
function renderHtml(
  wording: Wording,
  head: Letterhead,
  locale: Locale,
  link: string | undefined,
  entryLinks: EntryLinks,
): string {
  const dir = directionOf(locale)
  const type = dir === 'rtl' ? ARABIC : LATIN
  const paragraphs = wording.paragraphs.map(
    (text) => `<p style="margin:10px 0 0;text-wrap:pretty">${escaped(text)}</p>`,
  )
  const ways = head.ways.map(({ href, text }) =>
    anchor((link ?? entryLinks.find(Boolean)) && href, `color:${WINE}`, text),
  )
  return `<!doctype html>
<html lang="${locale}" dir="${dir}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="only light">
<meta name="format-detection" content="telephone=no,date=no,address=no">
<title>${escaped(wording.subject)}</title>
<style>@media (min-width:520px){.sheet{padding:56px 52px 48px!important}}</style></head>
<body style="margin:0;background:${BLUSH}">
<table ${TABLE} width="100%" dir="${dir}" bgcolor="${BLUSH}"><tr><td align="center" style="padding:28px 12px 36px">
<table ${TABLE} width="100%" style="max-width:540px;table-layout:fixed;border-collapse:separate;overflow-wrap:anywhere;color:${INK}"><tr>
<td class="sheet" align="center" bgcolor="${PAPER}" style="padding:48px 22px 34px;border:1px solid ${ROSE};border-radius:270px 270px 0 0;${type.sans};font-size:15px">
<div dir="auto" style="max-width:190px;margin:0 auto;${LATIN.serif};font-size:27px;color:${WINE}">${escaped(head.name)}</div>
<div style="width:1px;height:30px;margin:16px auto 18px;background:${ROSE}"></div>
<h1 style="margin:0 0 18px;${type.serif};font-size:32px;text-wrap:balance;font-weight:500">${escaped(wording.heading)}</h1>
${paragraphs.join('\n')}
${quoteOf(wording)}${highlightOf(wording, type)}${entriesOf(wording, type, entryLinks)}${factsOf(wording, type)}${buttonOf(wording, link)}${notesOf(wording, type)}
</td></tr><tr>
<td align="center" style="padding:24px 16px 0;${type.sans};font-size:13px;color:${MUTED}">
${[...head.lines.map((line) => `<span dir="auto">${escaped(line)}</span>`), ...ways].join('<br>\n')}
</td></tr></table>
</td></tr></table></body></html>`
}

function renderText(
  wording: Wording,
  head: Letterhead,
  link: string | undefined,
  entryLinks: EntryLinks,
): string {
  const { heading, paragraphs, quote, highlight, entries = [], facts = [], button, notes = [] } = wording
  const blocks = [
    heading,
    ...paragraphs,
    quote?.replace(/^/gm, '> '),
    highlight && `${highlight.title}\n${highlight.detail}`,
    ...entries.map(({ title, detail, facts, label }, index) =>
      [title, detail, ...facts, ...(label ? [`${label}:`, entryLinks[index] ?? '…'] : [])].join('\n'),
    ),
    facts
      .flatMap(({ label, value, hint }) => [
        `${label}: ${value.replaceAll('\n', ', ')}`,
        ...(hint ? [hint] : []),
      ])
      .join('\n'),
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
  entryLinks: EntryLinks = [],
): Promise<Rendered> {
  const head = letterheadOf(settings, await translatorFor(locale))
  // Keep direction isolates only where they are needed, since older mail programs draw a box for each.
  const shown = (text: string): string =>
    directionOf(locale) === 'rtl' ? text : text.replace(/[\u2066-\u2069]/g, '')
  return {
    // Mail programs would decode "=?" in a name as the start of an encoded word.
    subject: cleanLine(wording.subject).replaceAll('=?', '= ?'),
    html: shown(renderHtml(wording, head, locale, link, entryLinks)),
    text: shown(renderText(wording, head, link, entryLinks)),
  }
}

import { translatorFor } from '@/lib/platform/i18n/load-messages'
import { directionOf, type Locale } from '@/lib/platform/i18n/locales'
import { cleanLine } from '@/lib/platform/text/clean'
import type { Wording } from '@/lib/platform/text/wording'
import type { Settings } from '@/lib/salon/settings/settings'
import type { Palette } from '@/lib/salon/website/colors/palette'
import type { Rendered } from '../channel'
import { type Letterhead, letterheadOf } from './letterhead'
import type { MailLogo } from './mail-logo'

// Mail programs know neither style sheets nor web fonts nor logical properties.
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
type Theme = typeof LATIN & Palette

/** The salon's look in a mail. `src` is the address of the logo, which the mail carries with it. */
export interface MailLook {
  palette: Palette
  showsName: boolean
  logo: (MailLogo & { src: string }) | null
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\r?\n/g, '<br>')
}

function anchor(href: string | undefined, style: string, text: string): string {
  return `<a${href ? ` href="${escaped(href)}"` : ''} style="text-decoration:none;${style}">${escaped(text)}</a>`
}

function highlightOf({ highlight }: Wording, theme: Theme): string {
  if (!highlight) return ''
  const look = highlight.isStruck
    ? `color:${theme.muted};text-decoration:line-through`
    : `color:${theme.wine}`
  return `<table ${TABLE} width="100%" style="margin-top:28px"><tr>
<td align="center" style="padding:22px 0;border-top:1px solid ${theme.rose};border-bottom:1px solid ${theme.rose}">
<div style="${theme.serif};font-size:22px;text-wrap:balance;${look}">${escaped(highlight.title)}</div>
<div style="margin-top:6px;font-size:17px;font-weight:600;${look}">${escaped(highlight.detail)}</div>
</td></tr></table>`
}

/** The addresses that a mail links to. A preview has none. */
interface MailLinks {
  button?: string
  /** One for each entry, in their order. */
  entries?: (string | undefined)[]
  refusal?: string
}

function entriesOf({ entries = [] }: Wording, theme: Theme, links: MailLinks): string {
  const rows = entries.map(({ title, detail, isStruck, facts, label }, index) => {
    const look = isStruck ? `color:${theme.muted};text-decoration:line-through` : `color:${theme.wine}`
    const link = `display:inline-block;padding:6px 0;font-size:14px;font-weight:600;color:${theme.wine};text-decoration:underline`
    return `<tr><td align="center" style="padding:16px 0 12px;border-bottom:1px solid ${theme.rose}">
<div style="${theme.serif};font-size:20px;${look}">${escaped(title)}</div>
<div style="margin-top:4px;font-weight:600;${look}">${escaped(detail)}</div>
${facts.map((fact) => hintOf(fact, theme)).join('')}${label ? anchor(links.entries?.[index], link, label) : ''}</td></tr>`
  })
  const style = `margin-top:28px;border-top:1px solid ${theme.rose}`
  return rows.length > 0 ? `<table ${TABLE} width="100%" style="${style}">${rows.join('')}</table>` : ''
}

function hintOf(hint: string | undefined, theme: Theme): string {
  return hint ? `<div style="font-size:12px;font-weight:400;color:${theme.muted}">${escaped(hint)}</div>` : ''
}

function factsOf({ facts = [] }: Wording, theme: Theme): string {
  const cell = `padding-top:11px;padding-bottom:11px;border-bottom:1px solid ${theme.line};font-size:14px`
  const rows = facts.map(
    ({ label, value, hint }) => `<tr>
<td align="${theme.start}" valign="top" style="${cell};padding-${theme.end}:16px;color:${theme.muted};white-space:nowrap">${escaped(label)}</td>
<td align="${theme.end}" valign="top" style="${cell};font-weight:600"><span dir="auto">${escaped(value)}</span>${hintOf(hint, theme)}</td></tr>`,
  )
  return rows.length > 0 ? `<table ${TABLE} width="100%" style="margin-top:6px">${rows.join('')}</table>` : ''
}

function quoteOf({ quote }: Wording, theme: Theme): string {
  if (!quote) return ''
  const look = `margin-top:24px;padding:20px;border-radius:6px;background:${theme.blush};text-align:start`
  return `<div dir="auto" style="${look}">${escaped(quote)}</div>`
}

function buttonOf({ button }: Wording, theme: Theme, link: string | undefined): string {
  if (!button) return ''
  const look = `display:inline-block;padding:13px 30px;color:${theme.ivory};font-size:15px;font-weight:600`
  return `<table ${TABLE} align="center" style="margin:30px auto 0"><tr>
<td align="center" bgcolor="${theme.wine}" style="border-radius:999px">${anchor(link, look, button.label)}</td></tr></table>`
}

function notesOf({ notes = [] }: Wording, theme: Theme): string {
  const blocks = notes.map(({ title, text }) =>
    title
      ? `<div style="margin-top:26px;padding-top:22px;border-top:1px solid ${theme.line};text-align:${theme.start}">
<h2 style="margin:0 0 8px;${theme.eyebrow};font-weight:600;color:${theme.wine}">${escaped(title)}</h2>
<div dir="auto" style="font-size:14px">${escaped(text)}</div></div>`
      : `<p style="margin:18px 0 0;text-wrap:balance;font-size:13px;color:${theme.muted}">${escaped(text)}</p>`,
  )
  return blocks.join('\n')
}

function refusalOf({ refusal }: Wording, theme: Theme, link: string | undefined): string {
  const look = `display:inline-block;padding:12px 0;color:${theme.ink};text-decoration:underline`
  return refusal ? `<div style="margin-top:8px">${anchor(link, look, refusal.label)}</div>` : ''
}

/** The logo and the name, which must fit under the top of the arch. */
function brandOf(name: string, { logo, showsName, palette }: MailLook): string {
  const size = name.length > 24 ? 19 : 27
  const type = `${LATIN.serif};font-size:${size}px;color:${palette.wine}`
  const width = logo ? 280 : 190
  const written = `<div dir="auto" style="max-width:${width}px;margin:0 auto;text-wrap:balance;${type}">${escaped(name)}</div>`
  if (!logo) return written
  const frame = `display:block;margin:0 auto ${showsName ? 4 : 0}px;border:8px solid ${logo.ground};border-radius:6px`
  const alt = showsName ? '' : escaped(name)
  return `<img src="${logo.src}" width="${logo.width}" height="${logo.height}" alt="${alt}" style="${frame};${type}">${showsName ? written : ''}`
}

/** Renders a mail as HTML that loads nothing, so opening it tells nobody. Without links the button is dead. */
function renderHtml(
  wording: Wording,
  head: Letterhead,
  look: MailLook,
  locale: Locale,
  links: MailLinks,
): string {
  const dir = directionOf(locale)
  const theme = { ...(dir === 'rtl' ? ARABIC : LATIN), ...look.palette }
  const paragraphs = wording.paragraphs.map(
    (text) => `<p style="margin:10px 0 0;text-wrap:pretty">${escaped(text)}</p>`,
  )
  const ways = head.ways.map(({ href, text }) =>
    anchor((links.button ?? links.entries?.find(Boolean)) && href, `color:${theme.wine}`, text),
  )
  return `<!doctype html>
<html lang="${locale}" dir="${dir}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="only light">
<meta name="format-detection" content="telephone=no,date=no,address=no">
<title>${escaped(wording.subject)}</title>
<style>@media (min-width:520px){.sheet{padding:56px 52px 48px!important}}</style></head>
<body style="margin:0;background:${theme.blush}">
<table ${TABLE} width="100%" dir="${dir}" bgcolor="${theme.blush}"><tr><td align="center" style="padding:28px 12px 36px">
<table ${TABLE} width="100%" style="max-width:540px;table-layout:fixed;border-collapse:separate;overflow-wrap:anywhere;color:${theme.ink}"><tr>
<td class="sheet" align="center" bgcolor="${theme.paper}" style="padding:48px 22px 34px;border:1px solid ${theme.rose};border-radius:270px 270px 0 0;${theme.sans};font-size:15px">
${brandOf(head.name, look)}
<div style="width:1px;height:30px;margin:16px auto 18px;background:${theme.rose}"></div>
<h1 style="margin:0 0 18px;${theme.serif};font-size:32px;text-wrap:balance;font-weight:500">${escaped(wording.heading)}</h1>
${paragraphs.join('\n')}
${quoteOf(wording, theme)}${highlightOf(wording, theme)}${entriesOf(wording, theme, links)}${factsOf(wording, theme)}${buttonOf(wording, theme, links.button)}${notesOf(wording, theme)}
</td></tr><tr>
<td align="center" style="padding:24px 16px 0;${theme.sans};font-size:13px;color:${theme.muted}">
${[...head.lines.map((line) => `<span dir="auto">${escaped(line)}</span>`), ...ways].join('<br>\n')}
${refusalOf(wording, theme, links.refusal)}
</td></tr></table>
</td></tr></table></body></html>`
}

function renderText(wording: Wording, head: Letterhead, links: MailLinks): string {
  const { heading, paragraphs, quote, highlight, entries = [], facts = [], button, notes = [] } = wording
  const blocks = [
    heading,
    ...paragraphs,
    quote?.replace(/^/gm, '> '),
    highlight && `${highlight.title}\n${highlight.detail}`,
    ...entries.map(({ title, detail, facts, label }, index) =>
      [title, detail, ...facts, ...(label ? [`${label}:`, links.entries?.[index] ?? '…'] : [])].join('\n'),
    ),
    facts
      .flatMap(({ label, value, hint }) => [
        `${label}: ${value.replaceAll('\n', ', ')}`,
        ...(hint ? [hint] : []),
      ])
      .join('\n'),
    button && `${button.label}:\n${links.button ?? '…'}`,
    ...notes.map(({ title, text }) => (title ? `${title}\n${text}` : text)),
    wording.refusal && `${wording.refusal.label}:\n${links.refusal ?? '…'}`,
    ['-- ', ...head.lines, ...head.ways.map(({ text }) => text)].join('\n'),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

export async function renderMail(
  wording: Wording,
  settings: Settings,
  look: MailLook,
  locale: Locale,
  links: MailLinks = {},
): Promise<Rendered> {
  const head = letterheadOf(settings, await translatorFor(locale))
  // Keep direction isolates only where they are needed, since older mail programs draw a box for each.
  const shown = (text: string): string =>
    directionOf(locale) === 'rtl' ? text : text.replace(/[\u2066-\u2069]/g, '')
  return {
    // Mail programs would decode "=?" in a name as the start of an encoded word.
    subject: cleanLine(wording.subject).replaceAll('=?', '= ?'),
    html: shown(renderHtml(wording, head, look, locale, links)),
    text: shown(renderText(wording, head, links)),
  }
}

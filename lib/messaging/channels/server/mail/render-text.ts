import type { Wording } from '@/lib/platform/text/wording'
import type { Letterhead } from './letterhead'

export function renderText(wording: Wording, head: Letterhead, link?: string): string {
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

import type { Wording } from '@/lib/platform/text/wording'

type Link = () => string | Promise<string>
type Calendar = (attendee: string) => Promise<{ filename: string; method: string; content: string }>

export interface Letter extends Wording {
  /** `link` is called only as the notice is sent, so no token reaches the outbox or a preview. */
  button?: { label: string; link: Link }
  calendar?: Calendar
  entries?: (NonNullable<Wording['entries']>[number] & { link?: Link; calendar?: Calendar })[]
  replyTo?: string
}

export function wordingOf(letter: Letter): Wording {
  const { subject, heading, paragraphs, quote, highlight, facts, notes, button } = letter
  return {
    subject,
    heading,
    paragraphs,
    quote,
    highlight,
    entries: letter.entries?.map(({ title, detail, isStruck, facts, label }) => ({
      title,
      detail,
      isStruck,
      facts,
      label,
    })),
    facts,
    notes,
    button: button && { label: button.label },
  }
}

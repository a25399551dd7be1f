import type { Wording } from '@/lib/platform/text/wording'

export interface Letter extends Wording {
  /** `link` is called only as the notice is sent, so no token reaches the outbox or a preview. */
  button?: { label: string; link: () => string | Promise<string> }
  calendar?: (attendee: string) => Promise<{ filename: string; method: string; content: string }>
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
    facts,
    notes,
    button: button && { label: button.label },
  }
}

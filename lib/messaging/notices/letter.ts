/** What a mail says, all of it plain text. The layout escapes it and adds the salon's name and address. */
export interface Wording {
  /** Seen on a locked screen, so it names no treatment. */
  subject: string
  heading: string
  paragraphs: string[]
  /** A guest's own words, for the salon only. */
  quote?: string
  /** Shown large, above the facts. */
  highlight?: { title: string; detail: string; isStruck?: boolean }
  facts?: { label: string; value: string }[]
  button?: { label: string }
  /** Follow the button, in smaller type. */
  notes?: { title?: string; text: string }[]
}

export interface Letter extends Wording {
  /** `link` is called only as the mail is sent, so no token reaches the outbox or a preview. */
  button?: { label: string; link: () => string | Promise<string> }
  calendar?: () => Promise<{ filename: string; method: string; content: string }>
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

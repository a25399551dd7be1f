/** What a mail says, all of it plain text. The layout escapes it and adds the salon's name and address. */
export interface Wording {
  /** Seen on a locked screen, so it names no treatment. */
  subject: string
  heading: string
  paragraphs: string[]
  /** Shown large, above the facts. */
  highlight?: { title: string; detail: string }
  facts?: { label: string; value: string }[]
  button?: { label: string }
  /** Follow the button, in smaller type. */
  notes?: { title?: string; text: string }[]
}

export interface Letter extends Wording {
  /** `link` is called only as the mail is sent, so no token reaches the outbox or a preview. */
  button?: { label: string; link: () => string | Promise<string> }
  calendar?: { method: 'PUBLISH' | 'REQUEST' | 'CANCEL'; file: () => string | Promise<string> }
  replyTo?: string
}

import { read } from '@/lib/platform/db/read'
import { publicUrl } from '@/lib/platform/runtime/environment'
import type { Composer } from '../composer'
import { contactFacts } from './contact-facts'

/** Words a contact message for the salon. The sender gets no copy, or anyone could write to strangers. */
export const composeContactMessage: Composer = async ({ notice: { contactMessageId: id }, t }) => {
  const message = id && (await read.contactMessage.findUnique({ where: { id } }))
  if (!message) return null
  return {
    subject: t('mail.salon.message.subject', { name: message.name }),
    heading: t('mail.salon.message.heading'),
    paragraphs: [t('mail.salon.message.text')],
    quote: message.message,
    facts: contactFacts(t, message),
    button: { label: t('mail.salon.openInbox'), link: () => `${publicUrl()}/admin/inbox` },
    replyTo: message.email,
  }
}

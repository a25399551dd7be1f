import type { Rows } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import type { Message } from '../schemas'

export function presentMessage(row: Rows.ContactMessage): Message {
  return {
    id: row.id,
    name: row.name,
    email: row.email,
    phone: row.phone,
    message: row.message,
    locale: row.locale as Locale,
    isRead: row.readAt !== null,
    isHandled: row.handledAt !== null,
    createdAt: row.createdAt.toISOString(),
  }
}

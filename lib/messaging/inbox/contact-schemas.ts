import { z } from 'zod'
import { email, honeypot, optional, paragraphs, personName, phone } from '@/lib/platform/validation/fields'

export const contactRequest = z.object({
  name: personName,
  email,
  phone: optional(phone),
  message: paragraphs(4000).min(1),
  website: honeypot,
})
export type ContactRequest = z.output<typeof contactRequest>

import { cleanLine, latinDigits } from '@/lib/platform/text/clean'

const EMAIL = /\S+@\S+/
const PHONE = /[+(]*\d[\d ()/.-]*\d/

/** Sorts one typed line, such as "Lena 0151 234567", into the fields of a contact. */
export function splitContact(typed: string): { name: string; phone: string; email: string } {
  const text = latinDigits(cleanLine(typed))
  const [email = ''] = EMAIL.exec(text) ?? []
  const rest = text.replace(email, '')
  const [phone = ''] = PHONE.exec(rest) ?? []
  return { name: cleanLine(rest.replace(phone, '').replace(/^[\s,]+|[\s,]+$/g, '')), phone, email }
}

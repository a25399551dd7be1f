import { fieldError } from '@/lib/platform/http/errors'
import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'

/** Phones put these in place of an apostrophe, and documents around an address. */
const CURLY_QUOTE = /[‘’‚‛“”„‟«»‹›´ʼ]/
const MAILBOX_WORD = /^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]+$/u
const DOMAIN_LABEL = /^(?!-)[\p{L}\p{M}\p{N}-]{1,63}(?<!-)$/u
const TOP_LEVEL = /\.\p{L}[^.]+$/u

/** What is wrong with an e-mail address, if anything. */
export function emailFault(address: string): Phrase | undefined {
  if (CURLY_QUOTE.test(address)) return phrase('validation.emailQuote')
  const [mailbox = '', domain = '', ...rest] = address.split('@')
  const isMailbox = mailbox.split('.').every((word) => MAILBOX_WORD.test(word))
  if (!isMailbox || !domain.includes('.') || rest.length > 0) return phrase('validation.email')
  const isDomain = domain.split('.').every((label) => DOMAIN_LABEL.test(label)) && TOP_LEVEL.test(domain)
  return isDomain ? undefined : phrase('validation.emailDomain')
}

/** Refuses a faulty address, unless it is the stored one: an old mistake must not hold up other edits. */
export function assertEmail(address: string | null | undefined, stored: string | null): void {
  const fault = address && address !== stored && emailFault(address)
  if (fault) throw fieldError('email', fault)
}

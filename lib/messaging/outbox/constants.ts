/** `dropped` is a mail that was overtaken by events before it could be sent. */
export const MAIL_STATUSES = ['waiting', 'sending', 'sent', 'failed', 'dropped'] as const
export type MailStatus = (typeof MAIL_STATUSES)[number]

export const MAIL_FAILURES = [
  'unreachable',
  'timeout',
  'signIn',
  'deferred',
  'refused',
  'expired',
  'internal',
] as const
export type MailFailure = (typeof MAIL_FAILURES)[number]

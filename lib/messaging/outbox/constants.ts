/** `dropped` is a notice that was overtaken by events before it could be sent. */
export const NOTICE_STATUSES = ['waiting', 'sending', 'sent', 'failed', 'dropped'] as const
export type NoticeStatus = (typeof NOTICE_STATUSES)[number]

/** Only `refused` blames the recipient's address, so only it ends the attempts before the notice expires. */
export const NOTICE_FAILURES = [
  'unreachable',
  'timeout',
  'encryption',
  'signIn',
  'sender',
  'relay',
  'limit',
  'blocked',
  'deferred',
  'refused',
  'expired',
  'internal',
] as const
export type NoticeFailure = (typeof NOTICE_FAILURES)[number]

/** The statuses of a notice that has not left, and can still be retried or withdrawn. */
export const UNSENT: string[] = ['waiting', 'failed'] satisfies NoticeStatus[]

import type { Messages } from '@/lib/i18n/message-types'
import type { Composer } from './composer'
import { composeFloodAlert } from './kinds/compose-flood-alert'
import { composeTest } from './kinds/compose-test'
import { composeWaitingJoined, composeWaitingOffer } from './kinds/compose-waiting'

/** Every kind of mail. The back-office calls it `outbox.kinds.<kind>`. */
export const COMPOSERS = {
  test: composeTest,
  waitingJoined: composeWaitingJoined,
  waitingOffer: composeWaitingOffer,
  floodAlert: composeFloodAlert,
} satisfies Record<keyof Messages['outbox']['kinds'], Composer<never>>

export type MailKind = keyof typeof COMPOSERS
export type MailData<Kind extends MailKind> = Parameters<(typeof COMPOSERS)[Kind]>[0]['data']

/** These wait for the morning, also when an attempt is repeated. */
export const DAYTIME_KINDS: MailKind[] = ['waitingOffer']

import { renderMail } from '@/lib/messaging/channels/server/render-mail'
import type { Wording } from '@/lib/messaging/notices/letter'
import { composeMail } from '@/lib/messaging/notices/server/compose-mail'
import { read } from '@/lib/platform/db/read'
import type { Prisma, Rows } from '@/lib/platform/db/types'
import { found } from '@/lib/platform/http/errors'
import type { Page } from '@/lib/platform/http/page'
import type { Locale } from '@/lib/platform/i18n/locales'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { senderOf } from '@/lib/salon/settings/server/sender'
import type { MailFailure, MailStatus } from '../constants'
import type { MailDetail, MailQuery, MailRecord, MailSetup } from '../schemas'
import { salonAddress } from './queue-mail'

const FILTERS: Record<MailQuery['status'], Prisma.MailWhereInput> = {
  all: {},
  problems: { status: { in: ['waiting', 'sending', 'failed'] }, failure: { not: null } },
  waiting: { status: { in: ['waiting', 'sending'] } },
  sent: { status: 'sent' },
}

export function presentMail(row: Rows.Mail): MailRecord {
  const { id, kind, to, attempts, failureDetail, bookingId } = row
  return {
    id,
    kind,
    to,
    locale: row.locale as Locale,
    status: row.status as MailStatus,
    attempts,
    failure: row.failure as MailFailure | null,
    failureDetail,
    bookingId,
    createdAt: row.createdAt.toISOString(),
    nextAttemptAt: row.status === 'waiting' ? row.dueAt.toISOString() : null,
    sentAt: row.sentAt?.toISOString() ?? null,
  }
}

/** The newest first. */
export async function listMail({ status, bookingId, limit, offset }: MailQuery): Promise<Page<MailRecord>> {
  const where = { ...FILTERS[status], bookingId }
  const rows = await read.mail.findMany({ where, orderBy: { id: 'desc' }, take: limit, skip: offset })
  return { items: rows.map(presentMail), total: await read.mail.count({ where }) }
}

/** Shows a mail as it was last sent or, before the first attempt, as it would be now. */
export async function getMail(id: number, now: Date): Promise<MailDetail> {
  const row = found(await read.mail.findUnique({ where: { id } }))
  const salon = await loadSalon()
  const wording = (row.wording as Wording | null) ?? (await composeMail(row, salon, now))
  const preview = wording && (await renderMail(wording, salon.settings, row.locale as Locale))
  return { ...presentMail(row), preview }
}

export async function getMailSetup(): Promise<MailSetup> {
  if (!isMailOn()) return { isOn: false, sender: null, salonAddress: null }
  const { settings } = await loadSalon()
  return { isOn: true, sender: senderOf(settings).address, salonAddress: await salonAddress(read, settings) }
}

import { read } from '@/lib/platform/db/read'
import type { Prisma } from '@/lib/platform/db/types'
import type { Page } from '@/lib/platform/http/page'
import type { Message, MessagesQuery } from '../schemas'
import { presentMessage } from './present-message'

const FILTERS: Record<MessagesQuery['status'], Prisma.ContactMessageWhereInput> = {
  all: {},
  unread: { readAt: null },
  open: { handledAt: null },
  handled: { handledAt: { not: null } },
}

/** Lists the contact messages, the newest first. */
export async function listMessages({ status, limit, offset }: MessagesQuery): Promise<Page<Message>> {
  const where = FILTERS[status]
  const rows = await read.contactMessage.findMany({
    where,
    orderBy: { id: 'desc' },
    take: limit,
    skip: offset,
  })
  return { items: rows.map(presentMessage), total: await read.contactMessage.count({ where }) }
}

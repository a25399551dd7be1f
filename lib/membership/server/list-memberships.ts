import type { Page } from '@/lib/api/page'
import { read } from '@/lib/db/read'
import type { Prisma } from '@/lib/db/types'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { searchFilter, searchTerms } from '@/lib/text/search'
import { dateAt } from '@/lib/time/wall-clock'
import { type Membership, membershipNumber, type MembershipsQuery } from '../schemas'
import { heldOn } from './member-discount'
import { presentMembership } from './present-membership'

function matching(q = ''): Prisma.MembershipWhereInput {
  if (searchTerms(q).length === 0) return {}
  const number = membershipNumber.safeParse(q).data
  return { OR: [{ client: searchFilter(q) }, ...(number ? [{ number: { contains: number } }] : [])] }
}

/** The newest first. */
export async function listMemberships(
  { q, status, limit, offset }: MembershipsQuery,
  now: Date,
): Promise<Page<Membership>> {
  const today = dateAt(now, (await loadSalon()).settings.timeZone)
  const filters = { all: {}, current: heldOn(today), ended: { NOT: heldOn(today) } }
  const where = { AND: [filters[status], matching(q)] }
  const rows = await read.membership.findMany({
    where,
    include: { client: true },
    orderBy: { id: 'desc' },
    take: limit,
    skip: offset,
  })
  return {
    items: rows.map((row) => presentMembership(row, today)),
    total: await read.membership.count({ where }),
  }
}

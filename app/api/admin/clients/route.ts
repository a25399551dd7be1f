import { z } from 'zod'
import { PAGE_HEADERS, pageReply } from '@/lib/api/page'
import { route } from '@/lib/api/server/route'
import { clientRecord, clientsQuery } from '@/lib/clients/schemas'
import { listClients } from '@/lib/clients/server/list-clients'

export const GET = route({
  summary: 'Clients, searched by name, e-mail or phone',
  access: 'staff',
  query: clientsQuery,
  reply: z.array(clientRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, now, replyHeaders }) => pageReply(await listClients(query, now), replyHeaders),
})

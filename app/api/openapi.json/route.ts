import { z } from 'zod'
import { openApiDocument } from '@/lib/api/server/openapi'
import { route } from '@/lib/api/server/route'
import type { RouteHandler } from '@/lib/api/server/route-types'
import { describedCalls } from '../described-calls'

let document: Record<string, unknown> | undefined

export const GET: RouteHandler = route({
  summary: 'This document',
  access: 'public',
  reply: z.looseObject({}),
  async handler() {
    return (document ??= openApiDocument(await describedCalls()))
  },
})

import type { DescribedCall } from '@/lib/api/server/openapi'
import type { RouteHandler } from '@/lib/api/server/route-types'

const ROUTE_FILES = import.meta.glob('./**/route.ts')

/** Every call, found from the route files themselves, so that none can be left out of the OpenAPI document. */
export async function describedCalls(): Promise<DescribedCall[]> {
  // The two catch-alls are NextAuth's own routes and the JSON 404.
  const files = Object.entries(ROUTE_FILES).filter(([file]) => !file.includes('[...'))
  const calls = files.map(async ([file, load]) => {
    const path = `/api${file.slice(1, -'/route.ts'.length)}`.replace(/\[(\w+)\]/g, '{$1}')
    const handlers = (await load()) as Record<string, RouteHandler>
    return Object.entries(handlers).map(([method, { description }]) => ({ ...description, method, path }))
  })
  return (await Promise.all(calls)).flat()
}

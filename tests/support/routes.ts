import { readdirSync } from 'node:fs'
import { NextRequest } from 'next/server'

/** Every route file's path pattern, such as /api/admin/bookings/[id], without the catch-alls. */
export const ROUTES = readdirSync('app/api', { recursive: true })
  .filter((file) => file.endsWith('route.ts') && !file.includes('[...'))
  .map((file) => `/api/${file.slice(0, -'/route.ts'.length)}`)
  .sort((a, b) => a.split('[').length - b.split('[').length)

export function loadRoute(pattern) {
  return import(`${process.cwd()}/app${pattern}/route`)
}

/** Calls a route handler in this process, and holds each success to the schema that OpenAPI publishes for it. */
export async function sendToRoute(path, init) {
  const url = new URL(path, 'http://localhost:3000')
  for (const pattern of ROUTES) {
    const match = new RegExp(`^${pattern.replace(/\[(\w+)\]/g, '(?<$1>[^/]+)')}$`).exec(url.pathname)
    if (!match) continue
    const handler = (await loadRoute(pattern))[init.method]
    const response = await handler(new NextRequest(url, init), {
      params: Promise.resolve({ ...match.groups }),
    })
    if (response.ok && handler.description.reply) {
      const body = await response.clone().json()
      expect(handler.description.reply.parse(body)).toEqual(body)
      expect(JSON.stringify(body)).not.toContain('$argon2')
    }
    return response
  }
  throw new Error(`No route serves ${path}.`)
}

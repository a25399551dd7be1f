import type { ServerResponse } from 'node:http'

const TEXT_WITHOUT_CHARSET = /^(?:text\/[^;]+|[^;]+[/+]xml)$/
const NOT_MODIFIED = 304

/**
 * Gives every text reply a type and a charset, as ASVS 4.1.1 asks. Without this, four of the five kinds fail:
 * Next names no charset for SVG, robots.txt and the sitemap, and no type at all for a redirect's body.
 */
export function completeContentType(response: ServerResponse): void {
  const writeHead = response.writeHead.bind(response) as (...args: unknown[]) => ServerResponse
  response.writeHead = (status: number, ...rest: unknown[]) => {
    const fallback = status >= 300 && status !== NOT_MODIFIED ? 'text/plain' : ''
    const type = String(response.getHeader('content-type') ?? fallback)
    if (TEXT_WITHOUT_CHARSET.test(type)) response.setHeader('Content-Type', `${type}; charset=utf-8`)
    return writeHead(status, ...rest)
  }
}

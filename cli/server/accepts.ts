import type { IncomingMessage } from 'node:http'

export function acceptsEncoding({ headers }: IncomingMessage, encoding: 'br' | 'gzip'): boolean {
  return String(headers['accept-encoding'])
    .split(',')
    .map((entry) => entry.replaceAll(' ', '').split(';q='))
    .some(([name, quality = '1']) => name === encoding && Number(quality) > 0)
}

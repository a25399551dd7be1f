import assert from 'node:assert/strict'
import { once } from 'node:events'
import { type ClientRequest, type IncomingMessage, request } from 'node:http'
import { setTimeout as delay } from 'node:timers/promises'
import { createCaller } from '../support/caller'
import { guestStream, inParallel } from './guests'
import { assertSoundLedger } from './ledger'
import type { Trial } from './salon'

const REQUESTS = 20

/** A request that the server has begun to answer, and whose body is yet to come. */
async function beginBooking(port: number): Promise<ClientRequest> {
  const headers = { 'content-type': 'application/json', expect: '100-continue' }
  const outgoing = request({ host: '127.0.0.1', port, method: 'POST', path: '/api/booking', headers })
  await once(outgoing, 'continue')
  return outgoing
}

export const termination: Trial = async (salon) => {
  const server = await salon.start()
  const begun = await inParallel(REQUESTS, () => beginBooking(server.port))
  const stopped = server.stop('SIGTERM')
  while (
    await createCaller(server.port)
      .send('GET', '/api/test')
      .catch(() => undefined)
  )
    await delay(10)

  const nextGuest = guestStream(170)
  const acknowledged: string[] = []
  for (const outgoing of begun) {
    const wish = nextGuest()
    const [reply] = (await once(outgoing.end(JSON.stringify(wish)), 'response')) as [IncomingMessage]
    const status = reply.resume().statusCode ?? 0
    assert.ok(status < 300 || status === 409, `A request in flight got ${status}.`)
    if (status < 300) acknowledged.push(wish.email)
  }
  assert.equal(await stopped, 0)
  await assertSoundLedger(salon, acknowledged)
  return `${REQUESTS} requests in flight answered after the port closed, ${acknowledged.length} of them booked; exit status 0`
}

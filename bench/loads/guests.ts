import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import type { Reply } from '../support/caller'
import { BOOKING, FREE_TIMES, type Measured, type Scene } from '../speed/requests'

const WARM_UP_ROUNDS = 10
const LOOK_EVERY_MS = 50
const BOOK_EVERY_MS = 2000

export interface Waits {
  lookMs: number
  bookMs: number
}

async function ask(request: Measured, scene: Scene, round: number): Promise<Reply> {
  const reply = await request.send(scene, round)
  // The load may have taken the time that she chose.
  assert(reply.status < 300 || reply.status === 409, `${request.name} answered ${reply.status}.`)
  return reply
}

/** The first requests compile their routes, which is no fault of the load. */
export async function warmUp(scene: Scene): Promise<void> {
  for (let round = 0; round < WARM_UP_ROUNDS; round++)
    for (const request of [FREE_TIMES, BOOKING]) await ask(request, scene, round)
}

/** Has one guest look for free times and another book while `work` runs, and gives the longest wait of each. */
export async function waitsDuring(scene: Scene, work: () => Promise<unknown>): Promise<Waits> {
  let isOver = false
  async function longestWait(request: Measured, pauseMs: number): Promise<number> {
    let longest = 0
    for (let round = WARM_UP_ROUNDS; !isOver; round++) {
      await delay(pauseMs)
      longest = Math.max(longest, (await ask(request, scene, round)).ms)
    }
    return longest
  }
  const [lookMs, bookMs] = await Promise.all([
    longestWait(FREE_TIMES, LOOK_EVERY_MS),
    longestWait(BOOKING, BOOK_EVERY_MS),
    work().finally(() => (isOver = true)),
  ])
  return { lookMs, bookMs }
}

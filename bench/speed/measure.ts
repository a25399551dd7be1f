import { dateAt } from '@/lib/platform/time/wall-clock'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import { startAlmas, type Variables } from '../support/almas'
import { type Caller, createCaller, signInOwner } from '../support/caller'
import { type Measured, REQUESTS, type Scene } from './requests'

const THERAPISTS = 6
const WARM_UP_ROUNDS = 100
const BURST = 25

export interface Figures {
  medians: Map<Measured, number>
  /** The time from starting the process to the home page's last byte. */
  startSeconds: number
  peakMegabytes: number | undefined
}

function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN
}

async function completeTeam(owner: Caller): Promise<void> {
  const { length } = await owner.json<unknown[]>('GET', '/api/admin/therapists')
  for (let number = length + 1; number <= THERAPISTS; number++)
    await owner.json('POST', '/api/admin/therapists', { name: `Sample ${number}` })
}

async function setScene(guest: Caller, port: number): Promise<Scene> {
  const owner = await signInOwner(port)
  await completeTeam(owner)
  const services = await guest.json<{ id: number }[]>('GET', '/api/services')
  const today = dateAt(Date.now(), DEFAULT_SETTINGS.timeZone)
  return { guest, owner, today, serviceIds: services.map(({ id }) => id) }
}

/** Times the requests in bursts, which keep the processor's caches warm, and in turns, which spread disturbances. */
async function timeRounds(scene: Scene, rounds: number): Promise<Figures['medians']> {
  const times = new Map(REQUESTS.map((request) => [request, [] as number[]]))
  for (let first = 0; first < WARM_UP_ROUNDS + rounds; first += BURST) {
    for (const [request, samples] of times) {
      for (let round = first; round < first + BURST; round++) {
        const { status, ms } = await request.send(scene, round)
        if (status >= 300) throw new Error(`${request.name} answered ${status}.`)
        if (round >= WARM_UP_ROUNDS) samples.push(ms)
      }
    }
  }
  return new Map([...times].map(([request, samples]) => [request, median(samples)]))
}

/** Serves a seeded salon and times each request, one at a time. */
export async function measure(variables: Variables, rounds: number): Promise<Figures> {
  const startedAt = performance.now()
  const server = await startAlmas(variables)
  try {
    const guest = createCaller(server.port)
    await guest.send('GET', '/de')
    const startSeconds = (performance.now() - startedAt) / 1000
    const medians = await timeRounds(await setScene(guest, server.port), rounds)
    return { medians, startSeconds, peakMegabytes: server.peakMegabytes() }
  } finally {
    await server.stop()
  }
}

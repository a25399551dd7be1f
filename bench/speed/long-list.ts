import { freeDays, type Measured, type Scene } from './requests'

const SERVICES = 600
const VISIT_LINES = 12

/**
 * Lengthens the price list to 600 services, of which the last twelve are lines of five minutes. A release that has
 * no lines gives null.
 */
export async function lengthenList(scene: Scene): Promise<Scene | null> {
  const { length } = await scene.guest.json<unknown[]>('GET', '/api/services')
  const ids: number[] = []
  for (let number = length + 1; number <= SERVICES; number++) {
    const duration = number > SERVICES - VISIT_LINES ? 5 : 5 + 5 * (number % 12)
    const line = { isLine: true, name: { de: `Sample ${number}` }, category: 'samples', price: 20, duration }
    const { status, bytes } = await scene.owner.send('POST', '/api/admin/services', line)
    if (status === 400 && ids.length === 0) return null
    if (status !== 201) throw new Error(`A line was refused: ${bytes.toString()}`)
    ids.push((JSON.parse(bytes.toString()) as { id: number }).id)
  }
  return { ...scene, serviceIds: ids.slice(-VISIT_LINES) }
}

/** The second may take at most twice as long as the first. */
export const LONG_LIST_REQUESTS: Measured[] = [
  {
    name: '31 days, 1 line of 600',
    send: (scene, round) => freeDays(scene, round, scene.serviceIds.slice(0, 1)),
  },
  {
    name: '31 days, 12 lines of 600',
    send: (scene, round) => freeDays(scene, round, scene.serviceIds),
  },
]

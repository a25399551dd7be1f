import assert from 'node:assert/strict'
import { seededRandom } from '@/lib/demo/random'
import { OWNER, runAlmas } from '../support/almas'
import { type Caller, signInOwner } from '../support/caller'
import { plausible, spoiled } from './generate-input'
import { type Call, listCalls, sendCall } from './openapi-calls'
import type { Salon, Trial } from './salon'

const INPUTS_PER_CALL = 40
/** These tables may change on a refused call, since any request may renew a sign-in and the worker runs too. */
const UNWATCHED = ['SignIn', 'EventCursor', '_prisma_migrations']
/** The worker notes the time a few seconds after the start, during whichever call is under way. */
const UNWATCHED_COLUMNS = { clockSeenAt: undefined }
/** Deleting comes last, so that the other calls find their records. */
const ORDER = ['GET', 'PUT', 'POST', 'DELETE']

async function watchTables({ query, postgresql }: Salon): Promise<() => Promise<string[]>> {
  const tables = await query<{ name: string }>(
    postgresql
      ? "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'"
      : "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
  )
  const names = tables.map(({ name }) => name).filter((name) => !UNWATCHED.includes(name))
  const seen = new Map<string, string>()
  async function changedTables(): Promise<string[]> {
    const changed: string[] = []
    for (const name of names) {
      const content = (await query<object>(`SELECT * FROM "${name}"`))
        .map((row) => JSON.stringify({ ...row, ...UNWATCHED_COLUMNS }))
        .sort()
        .join()
      if (seen.get(name) !== content) changed.push(name)
      seen.set(name, content)
    }
    return changed
  }
  await changedTables()
  return changedTables
}

/** Signs the owner in again if a call has signed her out or changed her account. */
async function keepSignedIn({ query }: Salon, owner: Caller): Promise<() => Promise<void>> {
  const [first] = await query<{ passwordHash: string }>('SELECT "passwordHash" FROM "User" WHERE id = 1')
  return async () => {
    if ((await owner.send('GET', '/api/admin/users')).status === 200) return
    const account = `username = '${OWNER.username}', "passwordHash" = '${first?.passwordHash}', "isAdmin" = true`
    await query(`UPDATE "User" SET ${account} WHERE id = 1`)
    await owner.json('POST', '/api/auth/login', OWNER)
  }
}

/** Checks that an oversized body is refused unread. Only its size is sent, so a server that waits never answers. */
async function assertRefusesOversized(owner: Caller, { method, path }: Call): Promise<void> {
  const headers = { 'content-length': String(2 ** 30), connection: 'close' }
  const { status } = await owner.send(method, path.replace(/\{\w+\}/g, '1'), Buffer.from('{'), headers)
  assert.equal(status, 413, `${method} ${path} did not refuse a gigabyte.`)
}

export const badInput: Trial = async (salon) => {
  await runAlmas(['seed-demo', '--bookings', '40'], salon.variables)
  const owner = await signInOwner((await salon.start()).port)
  const calls = (await listCalls(owner)).sort((a, b) => ORDER.indexOf(a.method) - ORDER.indexOf(b.method))
  const [changedTables, signInAgain] = [await watchTables(salon), await keepSignedIn(salon, owner)]
  const random = seededRandom(Number(process.env.SEED ?? 1))
  const faults: string[] = []
  let [sent, refused] = [0, 0]

  for (const call of calls) {
    if (call.input.properties?.body) await assertRefusesOversized(owner, call)
    for (let round = 0; round < (call.input.required?.length ? INPUTS_PER_CALL : 1); round++, sent++) {
      const input = spoiled(plausible(call.input, random), call.input, random)
      const { status } = await sendCall(owner, call, input)
      if (status < 400) await signInAgain()
      else refused++
      const changed = await changedTables()
      if (status >= 500 || (status >= 400 && changed.length > 0))
        faults.push(
          `${call.method} ${call.path} ${status} ${changed.join()} ${JSON.stringify(input)?.slice(0, 300)}`,
        )
    }
  }
  assert.deepEqual(faults, [])
  return `${calls.length} calls, ${sent} inputs, ${refused} refused without a change, no 500`
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runAlmas } from '../support/server'
import { createStorage } from '../support/storage'

let storage, folder
beforeAll(async () => {
  storage = await createStorage()
  folder = mkdtempSync(join(tmpdir(), 'almas-import-'))
})
afterAll(async () => {
  rmSync(folder, { recursive: true })
  await storage.remove()
})

it('names the flag for what is ambiguous, and creates an unknown therapist with a warning', async () => {
  const file = join(folder, 'bookings.csv')
  writeFileSync(file, 'Client,Date,Service,Duration,Staff\nSample,03/04/2027 10:00,Sample,30,Nour')
  async function almas(...flags) {
    const { output, exited } = runAlmas(['import', 'bookings', file, ...flags], { env: storage.env })
    return { code: await exited, output: output() }
  }

  expect(await almas()).toEqual({
    code: 1,
    output: expect.stringMatching(
      /“03\/04\/2027 10:00” in row 2 is ambiguous.*--date-order dmy .*3 Apr 2027/s,
    ),
  })
  const preview = await almas('--date-order', 'mdy', '--dry-run', '--json')
  expect(JSON.parse(preview.output)).toMatchObject({
    dryRun: true,
    rows: [{ values: { date: '2027-03-04' } }],
  })
  expect(await almas('--date-order', 'mdy')).toEqual({
    code: 0,
    output: expect.stringMatching(/warning: Nour joins the team without shifts.*Rows: 1 created/s),
  })
}, 60_000)

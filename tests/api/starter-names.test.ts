import { readdirSync, readFileSync } from 'node:fs'

// A salon may keep the samples under its own name.
test.each(readdirSync('prisma/starter').filter((file) => file.endsWith('.json')))(
  'the samples in %s do not name the sample salon',
  (file) => expect(readFileSync(`prisma/starter/${file}`, 'utf8')).not.toMatch(/Almas|ألماس/),
)

import { defineConfig } from 'prisma/config'

// Used by the Prisma CLI alone; cli/tasks/prisma.mjs sets both variables.
const isPostgresql = process.env.PRISMA_PROVIDER === 'postgresql'
const scratchUrl = process.env.PRISMA_SCRATCH_URL ?? 'file:./dist/scratch.db'

export default defineConfig({
  schema: isPostgresql ? 'lib/platform/db/generated/postgresql.prisma' : 'prisma/schema.prisma',
  migrations: { path: `prisma/migrations/${isPostgresql ? 'postgresql' : 'sqlite'}` },
  datasource: isPostgresql
    ? { url: 'postgresql://localhost/unused', shadowDatabaseUrl: scratchUrl }
    : { url: scratchUrl },
})

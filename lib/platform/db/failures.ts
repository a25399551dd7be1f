const LOCK_BUSY = /^(SQLITE_BUSY|55P03)/
export const FILE_GONE = 'DATABASE_FILE_GONE'

const FAULTS = ['fileGone', 'damaged', 'notWritable', 'unreachable'] as const
/** Why the database cannot serve a request that is not at fault itself. */
export type Fault = (typeof FAULTS)[number]

/** The codes of Prisma, SQLite, PostgreSQL and the system for each fault. */
const CODES: Record<Fault, RegExp> = {
  fileGone: new RegExp(`^${FILE_GONE}$`),
  damaged: /^(SQLITE_(NOTADB|CORRUPT)|XX00[12]$)/,
  notWritable: /^(SQLITE_(FULL|IOERR|READONLY)|25006$|53100$|58030$)/,
  unreachable:
    /^(P10\d\d|P2024|P2028|P2037|SQLITE_(BUSY|CANTOPEN)|ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|08...$|25P03|53...$|57P0.|55P03)/,
}
const CONNECTION_LOST =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/

interface Failure {
  code?: unknown
  originalCode?: unknown
  message?: unknown
  cause?: Failure
  meta?: { driverAdapterError?: Failure }
}

/** An error and all its causes, since Prisma wraps the driver's error at differing depths. */
function withCauses(error: unknown): Failure[] {
  if (typeof error !== 'object' || error === null) return []
  const failure = error as Failure
  return [failure, ...withCauses(failure.meta?.driverAdapterError ?? failure.cause)]
}

function hasCode(error: unknown, pattern: RegExp): boolean {
  return withCauses(error).some(({ code, originalCode }) =>
    [code, originalCode].some((each) => pattern.test(String(each))),
  )
}

export function isLockBusy(error: unknown): boolean {
  return hasCode(error, LOCK_BUSY)
}

export function faultOf(error: unknown): Fault | null {
  const isLost = withCauses(error).some(({ message }) => CONNECTION_LOST.test(String(message)))
  return FAULTS.find((fault) => hasCode(error, CODES[fault])) ?? (isLost ? 'unreachable' : null)
}

/** Whether the database is down, damaged, full or locked. The request is then not at fault, and may be sent again. */
export function isUnavailable(error: unknown): boolean {
  return faultOf(error) !== null
}

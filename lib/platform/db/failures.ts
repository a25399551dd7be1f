const LOCK_BUSY = /^(SQLITE_BUSY|55P03)/
const UNAVAILABLE =
  /^(P10\d\d|P2024|P2028|P2037|SQLITE_(BUSY|FULL|IOERR|CANTOPEN|READONLY)|ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|08...$|53...$|57P0.|55P03)/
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

/** Whether the database is down, full or locked. The request is then not at fault, and may be sent again. */
export function isUnavailable(error: unknown): boolean {
  return (
    hasCode(error, UNAVAILABLE) ||
    withCauses(error).some(({ message }) => CONNECTION_LOST.test(String(message)))
  )
}

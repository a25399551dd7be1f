import { type Logger, pino } from 'pino'
import { environment } from './environment'
import { errorCode } from './operator-error'
import { shared } from './shared'

export function log(): Logger {
  return shared('log', () =>
    pino({
      level: environment().LOG_LEVEL,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    }),
  )
}

/** Describes an error for the log without its message, in which a database driver may quote a guest's details. */
export function describeFailure(error: unknown): { name: string; code?: string; stack: string[] } {
  if (!(error instanceof Error)) return { name: typeof error, stack: [] }
  const frames = (error.stack ?? '').replace(error.message, '').split('\n').slice(1)
  return { name: error.name, code: errorCode(error), stack: frames.map((line) => line.trim()).slice(0, 8) }
}

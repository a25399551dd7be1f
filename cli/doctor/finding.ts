/** What a check has found. Unless all is well, the text also says what to do. */
export interface Finding {
  level: 'ok' | 'warning' | 'failure'
  text: string
}

/**
 * A check changes nothing. It may throw an `OperatorError` for a failure. `first` takes the place of any advice
 * to start Almas or to back it up, once the database has failed its check.
 */
export type Check = (now: Date, first: string | null) => Finding[] | Promise<Finding[]>

export const ok = (text: string): Finding => ({ level: 'ok', text })
export const warning = (text: string): Finding => ({ level: 'warning', text })
export const failure = (text: string): Finding => ({ level: 'failure', text })

/** On the salon's wall clock: a date, a time or both. */
export interface Moment {
  date?: string
  time?: string
}

export type Value = string | number | null | Moment | { amount: number }

export interface Sheet {
  title: string
  headings: string[]
  /** At least one batch, which may be empty. */
  batches: AsyncIterable<Value[][]> | Iterable<Value[][]>
}

import { AsyncLocalStorage } from 'node:async_hooks'
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises'
import { shared } from '@/lib/platform/runtime/shared'
import { noteFailure } from './condition'
import { engine } from './engine'
import { isLockBusy } from './failures'
import type { Transaction } from './types'

const LOCK_PATIENCE_MS = 20_000
const TRANSACTION_LIMIT_MS = 30_000
const LARGE_TRANSACTION_LIMIT_MS = 600_000

export interface WriteOptions {
  /** Lets every ordinary write go first. Throttles, sign-in renewals and clean-ups use this. */
  background?: boolean
  /** This write alone does not carry out its request, as with a throttle or one batch. See `withEachWrite`. */
  partial?: boolean
  /** This write may rewrite whole tables, page by page, and so gets more time. */
  large?: boolean
}

type Step = (tx: Transaction) => Promise<void>

interface Queue {
  isBusy: boolean
  ordinary: (() => void)[]
  background: (() => void)[]
  afterwards: (() => void)[]
}

function writeQueue(): Queue {
  return shared<Queue>('db.queue', () => ({ isBusy: false, ordinary: [], background: [], afterwards: [] }))
}

function firstStep(): AsyncLocalStorage<Step | undefined> {
  return shared('db.firstStep', () => new AsyncLocalStorage<Step | undefined>())
}

/** Begins each transaction of `work` that is not partial with `step`, so that both are saved or neither is. */
export function withEachWrite<T>(step: Step, work: () => Promise<T>): Promise<T> {
  return firstStep().run(step, work)
}

/** Calls back once the transaction under way has ended, or at once if there is none. */
export function afterWrite(callback: () => void): void {
  const queue = writeQueue()
  // Whatever the callback starts is no part of the request that happens to be writing.
  const detached = (): void => firstStep().run(undefined, callback)
  if (queue.isBusy) queue.afterwards.push(detached)
  else detached()
}

async function inTurn<T>(lane: 'ordinary' | 'background', work: () => Promise<T>): Promise<T> {
  const queue = writeQueue()
  const mustWait = queue.isBusy
  if (mustWait) await new Promise<void>((resume) => queue[lane].push(resume))
  queue.isBusy = true
  // Let the event loop run between writes. SQLite is synchronous, so a long queue or a job's loop would stall every reader.
  if (mustWait || lane === 'background') await nextTurn()
  try {
    return await work()
  } finally {
    const resumeNext = queue.ordinary.shift() ?? queue.background.shift()
    queue.isBusy = resumeNext !== undefined
    resumeNext?.()
    for (const callback of queue.afterwards.splice(0)) callback()
  }
}

async function underLock<T>(
  work: (tx: Transaction) => Promise<T>,
  giveUpAt: number,
  timeout: number,
): Promise<T> {
  const { writer, lock } = engine()
  for (;;) {
    let hasLock = false
    try {
      return await writer.$transaction(
        async (tx) => {
          await lock(tx)
          hasLock = true
          return work(tx)
        },
        { maxWait: LOCK_PATIENCE_MS, timeout },
      )
    } catch (error) {
      noteFailure(error)
      if (hasLock || !isLockBusy(error) || performance.now() > giveUpAt) throw error
      await delay(5)
    }
  }
}

/**
 * Runs a transaction that holds the salon's one write lock, across processes, so a check followed by a
 * write cannot be overtaken. Inside it, query through `tx`, do nothing slow, and never call `write` again.
 */
export function write<T>(work: (tx: Transaction) => Promise<T>, options: WriteOptions = {}): Promise<T> {
  const giveUpAt = performance.now() + LOCK_PATIENCE_MS
  const step = options.partial ? undefined : firstStep().getStore()
  const timeout = options.large ? LARGE_TRANSACTION_LIMIT_MS : TRANSACTION_LIMIT_MS
  const largeWrite = options.large ? engine().largeWrite : undefined
  async function whole(tx: Transaction): Promise<T> {
    await step?.(tx)
    const result = await work(tx)
    await largeWrite?.beforeCommit(tx)
    return result
  }
  return inTurn(options.background ? 'background' : 'ordinary', () =>
    underLock(whole, giveUpAt, timeout).finally(largeWrite?.afterwards),
  )
}

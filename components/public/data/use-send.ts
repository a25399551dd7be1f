import { useTranslations } from 'next-intl'
import { useRef, useState } from 'react'
import { catchSecondTap } from '@/components/ui/second-tap'
import { ApiError, outcomeOf } from '@/lib/platform/http/api-error'

/** Why a write brought no result, with texts in the page's language. Without a reply, there is no code. */
export interface Failure extends Pick<ApiError, 'code' | 'fields' | 'serverMessage' | 'outcome'> {
  /** What to tell the guest: the server's reason, or what is known without one. */
  text: string
}

interface SendOptions<Input, Reply> {
  request(input: Input): Promise<Reply>
  /** Looks whether a write without a reply was saved after all, and if so gives what stands for its reply. */
  findOut?(input: Input): Promise<Reply | undefined>
  onSuccess?(reply: Reply, input: Input): void
  onFailure?(failure: Failure, input: Input): void
}

interface State<Input> {
  status: 'idle' | 'sending' | 'sent' | 'failed'
  /** What is being sent, or was sent last. */
  input?: Input
  failure?: Failure
}

export interface Sender<Input> extends State<Input> {
  /** Resolves to the failure, if there is one. A call made while another is under way is ignored. */
  send(input: Input): Promise<Failure | undefined>
  /** Forgets the last outcome. */
  reset(): void
}

/** Sends a write from a public page. Every such write goes through this hook. */
export function useSend<Input = void, Reply = unknown>(options: SendOptions<Input, Reply>): Sender<Input> {
  const t = useTranslations('common')
  const [state, setState] = useState<State<Input>>({ status: 'idle' })
  // A second tap can arrive before the state has been rendered.
  const isUnderWay = useRef(false)

  function describe(error: unknown): Failure {
    const reply = error instanceof ApiError ? error : undefined
    const { code, fields = {}, serverMessage, outcome = 'failed' } = reply ?? {}
    const text = outcome === 'failed' ? (serverMessage ?? t('checkConnection')) : t(`outcome.${outcome}.text`)
    return { code, fields, serverMessage, outcome, text }
  }

  async function replyTo(input: Input): Promise<Reply> {
    try {
      return await options.request(input)
    } catch (error) {
      if (outcomeOf(error) === 'failed') throw error
      const found = await options.findOut?.(input).catch(() => undefined)
      if (found === undefined) throw error
      return found
    }
  }

  async function send(input: Input): Promise<Failure | undefined> {
    if (isUnderWay.current) return
    isUnderWay.current = true
    catchSecondTap()
    setState({ status: 'sending', input })
    try {
      const reply = await replyTo(input)
      setState({ status: 'sent', input })
      options.onSuccess?.(reply, input)
    } catch (error) {
      const failure = describe(error)
      setState({ status: 'failed', input, failure })
      options.onFailure?.(failure, input)
      return failure
    } finally {
      isUnderWay.current = false
    }
  }

  return { ...state, send, reset: () => setState({ status: 'idle' }) }
}

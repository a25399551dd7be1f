import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { type Signature, SIGNATURE_BOX, strokePath } from '@/lib/clients/consent/signature'

export function SignaturePicture({ signature }: { signature: Signature }): ReactNode {
  const t = useTranslations('consent')
  if ('typedName' in signature) {
    return (
      <p className="pt-6 pb-1">
        <bdi className="font-display text-3xl italic">{signature.typedName}</bdi>
      </p>
    )
  }
  return (
    <svg
      role="img"
      aria-label={t('signature')}
      viewBox={`0 0 ${SIGNATURE_BOX.width} ${SIGNATURE_BOX.height}`}
      className="w-72 max-w-full fill-none stroke-ink print:w-[56mm]"
    >
      <path
        d={signature.strokes.map(strokePath).join('')}
        strokeWidth={5}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  )
}

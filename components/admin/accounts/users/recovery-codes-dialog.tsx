import { Download } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { Dialog } from '@/components/ui/dialog'

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose(): void }): ReactNode {
  const t = useTranslations('codes.recovery')
  const file = `data:text/plain,${encodeURIComponent(codes.join('\r\n'))}`
  const footer = (
    <>
      <a
        href={file}
        download="recovery-codes.txt"
        className={buttonClass({ variant: 'secondary', className: 'max-sm:grow' })}
      >
        <Download aria-hidden />
        {t('download')}
      </a>
      <Button onClick={onClose} className="max-sm:grow">
        {t('done')}
      </Button>
    </>
  )
  return (
    <Dialog
      open
      size="sm"
      ignoreOutsideTap
      onClose={onClose}
      title={t('title')}
      description={t('lead')}
      footer={footer}
    >
      <ul dir="ltr" className="rounded-lg bg-sand p-3 text-center font-mono text-sm leading-7 select-all">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
    </Dialog>
  )
}

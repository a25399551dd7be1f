import { Plus } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { Button } from '@/components/ui/button'

export function AddButton({
  label,
  ...button
}: ComponentProps<typeof Button> & { label: string }): ReactNode {
  return (
    <Button {...button}>
      <Plus aria-hidden />
      {label}
    </Button>
  )
}

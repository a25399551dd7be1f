'use client'

import { Switch as Radix } from 'radix-ui'
import type { ReactNode } from 'react'

interface SwitchProps {
  label: ReactNode
  checked: boolean
  onChange(checked: boolean): void
  disabled?: boolean
}

export function Switch({ label, checked, onChange, disabled }: SwitchProps): ReactNode {
  return (
    <label className="relative flex min-h-11 cursor-pointer items-center gap-3 text-sm font-semibold">
      <Radix.Root
        checked={checked}
        onCheckedChange={onChange}
        disabled={disabled}
        className="h-6.5 w-11 shrink-0 rounded-full bg-edge p-0.75 transition-colors disabled:opacity-45 data-[state=checked]:bg-wine"
      >
        <Radix.Thumb className="block size-5 rounded-full bg-paper transition-[margin] data-[state=checked]:ms-4.5" />
      </Radix.Root>
      {label}
    </label>
  )
}

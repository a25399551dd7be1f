'use client'

import { Check } from 'lucide-react'
import { DropdownMenu as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'

interface ChoiceMenuProps<Value> {
  options: { value: Value; label: ReactNode }[]
  /** The chosen option. Without it, the options are plain commands. */
  value?: Value
  onChange(value: Value): void
  disabled?: boolean
  /** The button that opens the menu. */
  children: ReactElement
}

/** A menu whose choice applies at once. A native select would apply each value that an arrow key passes. */
export function ChoiceMenu<Value extends string>(props: ChoiceMenuProps<Value>): ReactNode {
  const { options, value, onChange, disabled, children } = props
  const Item = value === undefined ? Radix.Item : Radix.RadioItem
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align="start"
          sideOffset={4}
          collisionPadding={12}
          className="z-50 min-w-48 animate-appear rounded-panel border bg-paper p-1.5 shadow-float outline-none"
        >
          <Radix.RadioGroup value={value}>
            {options.map((option) => (
              <Item
                key={option.value}
                value={option.value}
                disabled={disabled}
                onSelect={() => option.value !== value && onChange(option.value)}
                className="flex min-h-11 cursor-pointer items-center gap-2.5 rounded-control px-3 text-sm font-medium -outline-offset-2 data-disabled:opacity-45 data-highlighted:bg-blush [&_svg]:size-4"
              >
                {option.label}
                <Radix.ItemIndicator className="ms-auto text-wine">
                  <Check aria-hidden />
                </Radix.ItemIndicator>
              </Item>
            ))}
          </Radix.RadioGroup>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}

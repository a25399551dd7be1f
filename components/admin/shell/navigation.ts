import { ClipboardList, type LucideIcon, Sparkles, Tags, UserRound, UsersRound } from 'lucide-react'
import type { MessageKey } from '@/lib/i18n/message-types'

/** In the menu's order. A group without entries for the user is left out. */
export const NAV_GROUPS = ['desk', 'salon', 'manage'] as const

export interface NavEntry {
  group: (typeof NAV_GROUPS)[number]
  href: string
  icon: LucideIcon
  label: MessageKey
  adminOnly?: boolean
  /** Shows the total of this paged list. `label` takes it as {count}, for screen readers. */
  badge?: { path: string; query: Record<string, string>; label: MessageKey }
}

export const NAVIGATION: NavEntry[] = [
  {
    group: 'desk',
    href: '/admin/bookings',
    icon: ClipboardList,
    label: 'bookings.title',
    badge: { path: 'bookings', query: { status: 'pending' }, label: 'bookings.waiting' },
  },
  { group: 'salon', href: '/admin/services', icon: Sparkles, label: 'services.title' },
  { group: 'salon', href: '/admin/categories', icon: Tags, label: 'categories.title' },
  { group: 'manage', href: '/admin/users', icon: UsersRound, label: 'users.title', adminOnly: true },
  { group: 'manage', href: '/admin/profile', icon: UserRound, label: 'profile.title' },
]

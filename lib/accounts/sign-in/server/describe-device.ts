import { userAgentFromString } from 'next/server'
import type { SignIn } from '../schemas'

const DEVICES: Record<string, SignIn['device']> = { mobile: 'phone', tablet: 'tablet' }

/** Names a browser and its system as people would: "Safari" on an "iPhone", without versions. */
export function describeDevice(userAgent: string): Pick<SignIn, 'device' | 'browser' | 'system'> {
  const { browser, os, device } = userAgentFromString(userAgent)
  const system = os.name === 'iOS' ? device.model : os.name?.replace('Mac OS', 'Mac')
  return {
    device: DEVICES[device.type ?? ''] ?? (system && !device.type ? 'computer' : 'unknown'),
    browser: browser.name?.replace(/^Mobile | (Headless|WebView)$/, '') ?? null,
    system: system ?? null,
  }
}

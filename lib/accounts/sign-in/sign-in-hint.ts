// This local storage item only hints that someone is signed in. The server decides on each request.
const AUTH_STATE = 'authState'

function withStorage(change: (storage: Storage) => void): void {
  try {
    change(localStorage)
  } catch {
    // Storage can be switched off, and nothing depends on the hint.
  }
}

export function rememberSignIn(): void {
  withStorage((storage) => storage.setItem(AUTH_STATE, JSON.stringify({ isAuthenticated: true })))
}

export function forgetSignIn(): void {
  withStorage((storage) => storage.removeItem(AUTH_STATE))
}

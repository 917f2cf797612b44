// Keeps the screen on. Browsers allow it only on the computer that serves, and WebKit only after a tap or a key.

/** @type {WakeLockSentinel | undefined} */
let lock;

async function stayAwake() {
  const isHeld = lock && !lock.released;
  if (isHeld || document.hidden) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

export function keepAwake() {
  for (const event of ["visibilitychange", "click", "keydown"]) {
    document.addEventListener(event, stayAwake, true);
  }
  stayAwake();
}

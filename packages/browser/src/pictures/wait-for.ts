import { polling, quote, ShotboxError, until, type Deadline } from '@shotbox/core/internal';
import type { Target } from '../chromium/devtools.js';

function expressionFor(condition: string): string {
  // The line break ends a trailing comment.
  if (condition.startsWith('js:')) return `(async () => !!(await (${condition.slice(3).replace(/;\s*$/, '')}\n)))()`;
  return `[...document.querySelectorAll(${JSON.stringify(condition)})].some((element) => {
    const { width, height } = element.getBoundingClientRect();
    return width > 0 && height > 0 && getComputedStyle(element).visibility === 'visible';
  })`;
}

async function holds(tab: Target, condition: string): Promise<boolean> {
  const expression = expressionFor(condition);
  const reply = await tab.send('Runtime.evaluate', { expression, awaitPromise: true }).catch(() => {
    // Otherwise the page navigated during the evaluation, which is repeated in the new one.
    tab.lost.throwIfAborted();
  });
  if (!reply?.exceptionDetails) return reply?.result.value === true;
  const { exception, text } = reply.exceptionDetails;
  const advice = condition.startsWith('js:')
    ? 'for what may not exist yet, write window.app?.ready'
    : 'give a CSS selector, or js: and an expression';
  throw new ShotboxError('bad-input', `cannot evaluate ${quote(condition)}`, {
    details: [quote((exception?.description ?? String(exception?.value ?? text)).split('\n')[0]!), advice],
  });
}

/** Whether a visible element matched a CSS selector, or a `js:` expression came out truthy, within `withinMs`. */
export async function waitFor(tab: Target, condition: string, withinMs: number, deadline: Deadline): Promise<boolean> {
  deadline.extend(withinMs);
  const met = await deadline.attempt(withinMs, (part) =>
    until(part, polling(30), async () =>
      (await holds(tab, condition)) ? { found: true } : { notYet: `${quote(condition)} was not met` },
    ),
  );
  return met ?? false;
}

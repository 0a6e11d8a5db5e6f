// Jobs in real programs, by name alone. Each needs `a11y`, and returns what the program made of it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Session } from 'shotbox';

interface Patience {
  timeoutMs?: number;
}

/** Multiplies with gnome-calculator's buttons, and returns its display. The session needs `calculatorOptions`. */
export async function multiply(session: Session, a: number, b: number, patience: Patience = {}): Promise<string> {
  await session.spawn(['gnome-calculator']);
  await session.wait.window('Calculator', patience);
  for (const name of `${a}×${b}=`) await session.getByRole('button', { name }).click(patience);
  await session.wait.node(String(a * b), { state: 'editable', ...patience });
  return session.getByRole('text').first().text(patience);
}

/** Types into mousepad, saves through its menu and dialog, and returns the file's text. */
export async function saveAs(session: Session, text: string, patience: Patience = {}): Promise<string> {
  const path = join(session.home, 'my notes.txt');
  await session.spawn(['mousepad']);
  await session.wait.node('File', patience);
  await session.keyboard.type(text, patience);
  await session.a11y.menu(['File', 'Save As...'], patience);
  await session.a11y.fill('Name:?', path, { window: 'Save As', ...patience });
  await session.a11y.click('Save', patience);
  await session.wait.window('.*my notes.txt - Mousepad', patience);
  return readFileSync(path, 'utf8');
}

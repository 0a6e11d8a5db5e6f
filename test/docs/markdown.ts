import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { marked, type Token } from 'marked';
import { root } from '../support/scratch.js';

/** Every Markdown file of the project, committed or not, by its path from the top. */
export const pages = execFileSync('git', ['ls-files', '-zco', '--exclude-standard', '*.md'], { cwd: root })
  .toString()
  .split('\0')
  .filter((page) => page && !page.includes('/fixtures/') && existsSync(root + page));

/** The pages whose examples are run here. A package or a project in examples/ has a test of its own. */
export const manual = pages.filter((page) => /^(docs\/|skills\/|README|CONTRIBUTING)/.test(page));

/** A page's tokens in reading order, those inside lists and tables too. */
export function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(root + page, 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

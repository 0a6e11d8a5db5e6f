import type { ToolReply } from '@shotbox/session/internal';
import type { Server } from './own-tools.js';
import { confinedFiles } from './policy/confined-files.js';

/** `page` with URLs. It runs here and not in a session's host, since it needs no session. */
export async function pageUrls(
  { policy, sessions, kit }: Server,
  { session: id, ...args }: Record<string, unknown>,
  signal: AbortSignal,
): Promise<ToolReply> {
  const input = kit.validate('page', kit.pageInput, args);
  const { screen, network } = kit.validate('session options', kit.hostOptions, policy.session);
  const named = typeof id === 'string' ? id : undefined;
  const inSession = named !== undefined || sessions.ids.length === 1 ? await sessions.get(named) : undefined;
  const { allowUrls, outDir } = policy;
  const files = confinedFiles(policy, outDir);
  return kit.pagesForModel(input, {
    allowUrls,
    network,
    screen: inSession?.session.screen ?? screen,
    files,
    outDir,
    signal,
  });
}

import { Accessibility, accessibleEnvironment, registryDaemon } from '@shotbox/a11y/internal';
import type { Display, Deadline } from '@shotbox/core/internal';
import type { Seal } from '@shotbox/seal';

/** Makes the session's bus its accessibility bus too, and tells programs to use it. */
export function startAccessibility(
  seal: Seal,
  address: string,
  display: Display,
  deadline: Deadline,
): Promise<Accessibility> {
  seal.addEnv(accessibleEnvironment);
  return Accessibility.start(
    {
      address,
      display,
      startRegistry: (ready) => seal.startServer({ tool: registryDaemon, args: [], ready }, deadline),
    },
    deadline,
  );
}

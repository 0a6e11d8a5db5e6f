// A pane lasts as long as the process that tmux started in it. This one gives up the pane's terminal and sleeps, so that
// the keeper can start the real program there: as its own child, with its own exit status, and inside any sandbox.
import { constants } from 'node:os';
import { libc, requests } from '../link/libc.js';

const [SIG_IGN, F_SETFD] = [1, 2];

// Giving a terminal up hangs up on whoever does it.
libc.signal(constants.signals.SIGHUP, SIG_IGN);
libc.ioctl(0, requests.disown, null);
// Node has marked it to be closed on exec, and tmux closes a pane that nobody holds open.
libc.fcntl(0, F_SETFD, 0);
libc.execvp('sleep', ['sleep', '2147483647', null]);

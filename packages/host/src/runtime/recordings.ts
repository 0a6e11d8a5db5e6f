import { warn } from '@shotbox/command-line/internal';
import { messageOf, ShotboxError } from '@shotbox/core/internal';
import type { Video } from '@shotbox/record';

/** What a client needs to see a video finished should the host die. */
export interface RecordingStarted {
  finisherPid: number;
  /** Of the file that will take the video's name. */
  inode: string;
}

export interface Reel {
  /** Aborted to stop it. */
  readonly stop: AbortController;
  readonly started: Promise<RecordingStarted>;
  readonly finished: Promise<Video>;
}

/** A session's recordings, by the ids that their clients gave them. The session does not end before they are finished. */
export class Recordings implements AsyncDisposable {
  readonly #reels = new Map<string, Reel>();

  /** `film` calls `onStart` once the video's clock runs, and resolves when the file is in place. */
  add<Result extends Video>(
    id: string,
    film: (stop: AbortSignal, onStart: (started: RecordingStarted) => void) => Promise<Result>,
  ): Promise<Result> {
    if (this.#reels.has(id)) throw new ShotboxError('bad-input', 'a recording with that id is running already');
    const stop = new AbortController();
    let finished!: Promise<Result>;
    const started = new Promise<RecordingStarted>((resolve, reject) => {
      finished = film(stop.signal, resolve).finally(() => this.#reels.delete(id));
      finished.catch(reject);
    });
    started.catch(() => {});
    this.#reels.set(id, { stop, started, finished });
    return finished;
  }

  /** Undefined once it has ended. */
  get(id: string): Reel | undefined {
    return this.#reels.get(id);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const finish = async ({ stop, started, finished }: Reel): Promise<void> => {
      stop.abort();
      // Its own caller has been sent away by now.
      await started.then(() => finished.catch((error: unknown) => warn(messageOf(error)))).catch(() => {});
    };
    await Promise.all([...this.#reels.values()].map(finish));
  }
}

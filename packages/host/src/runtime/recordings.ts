import { messageOf, ShotboxError } from '@shotbox/core/internal';
import type { Video } from '@shotbox/record';

/** What a client needs to see a video finished should the host die. */
export interface RecordingStarted {
  finisherPid: number;
  /** Of the file that will take the video's name. */
  inode: string;
}

export interface ActiveRecording {
  /** Aborted to stop it. */
  readonly stop: AbortController;
  readonly started: Promise<RecordingStarted>;
  readonly finished: Promise<Video>;
}

/** A session's recordings, by the ids that their clients gave them. The session does not end before they are finished. */
export class Recordings implements AsyncDisposable {
  /** Why those that ended with the session could not be finished. */
  readonly problems: string[] = [];
  readonly #active = new Map<string, ActiveRecording>();

  /** `record` calls `onStart` once the video's clock runs, and resolves when the file is in place. */
  add<Result extends Video>(
    id: string,
    record: (stop: AbortSignal, onStart: (started: RecordingStarted) => void) => Promise<Result>,
  ): Promise<Result> {
    if (this.#active.has(id)) throw new ShotboxError('bad-input', 'a recording with that id is running already');
    const stop = new AbortController();
    let finished!: Promise<Result>;
    const started = new Promise<RecordingStarted>((resolve, reject) => {
      finished = record(stop.signal, resolve).finally(() => this.#active.delete(id));
      finished.catch(reject);
    });
    started.catch(() => {});
    this.#active.set(id, { stop, started, finished });
    return finished;
  }

  /** Undefined once it has ended. */
  get(id: string): ActiveRecording | undefined {
    return this.#active.get(id);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const finish = async ({ stop, started, finished }: ActiveRecording): Promise<void> => {
      stop.abort();
      // Its own call has been cancelled by now.
      await started
        .then(() => finished.catch((error: unknown) => this.problems.push(messageOf(error))))
        .catch(() => {});
    };
    await Promise.all([...this.#active.values()].map(finish));
  }
}

// What every graphical back end must do, asked of real programs.
import { describe } from 'vitest';
import { clipboardContract } from './clipboard.js';
import { grabsContract } from './grabs.js';
import { keysContract } from './keys.js';
import { picturesContract } from './pictures.js';
import { pointerContract } from './pointer.js';
import { sharedStage, type StartDisplay } from './stage.js';
import { stallsContract } from './stalls.js';
import { windowsContract } from './windows.js';

export { typingContract } from './typing.js';

export function displayContract(start: StartDisplay) {
  const stage = sharedStage(start);
  describe('windows', () => {
    windowsContract(stage);
  });
  describe('pictures', () => {
    picturesContract(stage);
  });
  describe('keys', () => {
    keysContract(stage);
  });
  describe('pointer', () => {
    pointerContract(stage);
  });
  describe('grabs', () => {
    grabsContract(stage);
  });
  describe('clipboard', () => {
    clipboardContract(stage, start);
  });
  describe('stalls', () => {
    stallsContract(stage, start);
  });
}

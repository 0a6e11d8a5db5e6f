export { selectOption, walkMenu } from './actions/choose.js';
export { clickNode } from './actions/click.js';
export { clearingKeys, clickTarget, enterText } from './actions/enter.js';
export { fillNode, isField } from './actions/fill.js';
export {
  clickAt,
  dragBetween,
  moveTo,
  pressKeys,
  readClipboard,
  scrollAt,
  typeText,
  writeClipboard,
} from './actions/keyboard.js';
export { setChecked, setNode } from './actions/set-value.js';
export { closeWindow, focusWindow, maximizeWindow, resizeWindows } from './actions/windows.js';
export { announcementLine } from './announcement-log.js';
export { allChecks, audit } from './audit/audit.js';
export { checkContrast, checkNames } from './audit/checks.js';
export { walkTabs } from './audit/tab-walk.js';
export { detectIn } from './drawn/detection.js';
export { changedArea, needForPicture, treeDifference, windowChanges } from './observe/changes.js';
export { nodeText } from './observe/node-text.js';
export { findWithinMs, look, snapshotOf, treeless, type ScreenState } from './observe/screen-state.js';
export { takeSnapshot } from './observe/snapshot.js';
export { perScreen } from './per-screen.js';
export { picturesOf, sizeForModel, View } from './picture-shelf.js';
export { drawLabels, labelsFor } from './pictures/labels.js';
export { takePicture } from './pictures/picture.js';
export { remoteInputOf } from './remote-input.js';
export { Screen } from './screen.js';
export { Settling } from './settle/settle.js';
export { inputHandled, park, settle, waitIdle, waitStill } from './settle/stillness.js';
export { aimAtNode } from './target/actionable.js';
export { reachDrawn, waitForText } from './target/drawn.js';
export { uncover } from './target/point.js';
export { isGiven, reach } from './target/target.js';
export { focusedIn, waitFocus } from './tree/focus.js';
export { matchNodes, type NodeFilter } from './tree/query.js';
export { readTree } from './tree/read.js';
export { untoldAnnouncements } from './tree/senses.js';
export { conditions, findNodes, waitGone, waitNode, type Condition } from './waits/nodes.js';
export { waitChange, waitMatch } from './waits/pixels.js';
export { awaitText } from './waits/text.js';
export { findWindowSoon } from './windows/find-soon.js';
export { findWindow, type WindowQuery } from './windows/find-window.js';
export type { Aimed } from './witness.js';

export { dbusDaemon } from './bus.js';
export { sharesTerminal } from './command.js';
export { endProcesses } from './end-processes.js';
export { removeAbandoned } from './home/abandoned.js';
export * from './process-table.js';
export { describeExit, lastOutputLines } from './sealed-process.js';

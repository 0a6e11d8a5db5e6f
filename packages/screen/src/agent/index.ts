// Policy for a model: acting, settling and observing, and pictures that it can take in.
export * from './acting.js';
export * from './await-text.js';
export * from './changes.js';
export * from './compare-frame.js';
export * from './find-soon.js';
export * from './model-picture.js';
export * from './picture-shelf.js';
export * from './quiet.js';
export * from './quoting.js';
export * from './screenshot.js';
export * from './senses.js';
export * from './sight.js';
export * from './targets.js';

export { AllowList } from './policy/allow-list.js';

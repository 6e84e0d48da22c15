// Says on standard error when a thread starts, each chunk that is loaded, and in the end the other files.
const path = require('node:path');
const vm = require('node:vm');
const { isMainThread } = require('node:worker_threads');

vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    const from = this.cachedDataRejected === false ? 'bytecode' : 'source';
    console.error(`${path.basename(options.filename)} from ${from}`);
  }
};

process.on('worker', () => console.error('A thread started.'));
process.on('exit', () => {
  if (isMainThread) for (const file of Object.keys(require.cache)) console.error(path.relative('.', file));
});

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** V8 can mistake the bytecode of a like runtime for its own, so each has a folder. */
const RUNTIME = `${process.version}-${process.platform}-${process.arch}`;

type Require = (name: string) => unknown;

/**
 * Runs the executable's CommonJS chunks, with the bytecode that the build saved if that was on this runtime.
 * Compiling them takes longer than making a small puzzle, and Node 20 has no cache of its own.
 */
export class ChunkLoader {
  private readonly folder: string;
  private readonly bytecodeFolder: string;
  private readonly requirePackage: Require;
  private readonly scripts = new Map<string, Script>();

  constructor(folder: string, requirePackage: Require) {
    this.folder = folder;
    this.bytecodeFolder = join(folder, 'bytecode', RUNTIME);
    this.requirePackage = requirePackage;
  }

  /** Runs a chunk, named as `./main.js` is, and each that it requires, afresh. */
  run(entry: string): void {
    const modules = new Map<string, { exports: unknown }>();
    const load: Require = (name) => {
      if (!name.startsWith('./')) return this.requirePackage(name);
      let module = modules.get(name);
      if (!module) {
        module = { exports: {} };
        modules.set(name, module);
        this.scriptOf(name).runInThisContext()(module.exports, load, module, join(this.folder, name));
      }
      return module.exports;
    };
    load(entry);
  }

  /** Saves the bytecode of all functions that have run so far. */
  saveBytecode(): void {
    mkdirSync(this.bytecodeFolder, { recursive: true });
    for (const [name, script] of this.scripts)
      writeFileSync(this.bytecodePath(name), script.createCachedData());
  }

  private scriptOf(name: string): Script {
    const known = this.scripts.get(name);
    if (known) return known;
    const filename = join(this.folder, name);
    const saved = this.bytecodePath(name);
    const source = `(function (exports, require, module, __filename) {${readFileSync(filename, 'utf8')}\n})`;
    const script = new Script(source, {
      filename,
      cachedData: existsSync(saved) ? readFileSync(saved) : undefined,
    });
    this.scripts.set(name, script);
    return script;
  }

  private bytecodePath(name: string): string {
    return join(this.bytecodeFolder, `${name}.bin`);
  }
}

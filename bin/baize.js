#!/usr/bin/env node
import { createRequire, enableCompileCache } from 'node:module';

// Node then keeps the command's bytecode among the temporary files, for the next time.
enableCompileCache();
// Importing a large CommonJS module makes Node read it twice.
createRequire(import.meta.url)('../dist/command.cjs');

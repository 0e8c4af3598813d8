#!/usr/bin/env node
import { createRequire } from 'node:module';

// Importing a large CommonJS module makes Node read it twice.
createRequire(import.meta.url)('../dist/command.cjs');

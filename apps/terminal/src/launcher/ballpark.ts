#!/usr/bin/env node
// The command's script. It runs the bundle itself, since Node 20 takes no code cache for a module.
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { compileCached } from "./code-cache.ts";

const path = join(__dirname, "app.js");
const app = compileCached(path, join(__dirname, "app.cache")).runInThisContext();
// as-function.js names these parameters.
app(createRequire(path), pathToFileURL(path).href, (url: string) => import(url));

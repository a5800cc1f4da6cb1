// A script of its own, since only a machine with a graphics card has use for it.
import { WebglAddon } from "@xterm/addon-webgl";

Object.assign(globalThis, { WebglAddon });

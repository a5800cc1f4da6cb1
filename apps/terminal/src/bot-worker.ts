// A worker that is one bot. It is a script apart from the app, as a tournament starts many.
import { Printer } from "@ballpark/platform";
import { botService } from "@ballpark/play";
import { ModuleLog } from "./node/module-log.ts";
import { NodeModules } from "./node/modules.ts";
import { ownProcess } from "./node/own-process.ts";
import { serve } from "./node/worker.ts";

const log = new ModuleLog(new Printer(ownProcess.writeOut, ownProcess.writeError));
const modules = new NodeModules(log, () => {});
serve(botService(modules), modules);

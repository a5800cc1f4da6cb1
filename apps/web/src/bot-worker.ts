// A worker that is one of a plug-in's bots, so that the page answers while it thinks.
// Its first message is the game, and the rest are the lines of a channel.
import { messageOf } from "@ballpark/platform";
import { botService } from "@ballpark/play";
import { pageModules } from "./modules.ts";

onmessage = ({ data: game }) => {
  const service = botService(pageModules(game));
  let work: Promise<unknown> = Promise.resolve();
  onmessage = ({ data: line }) => {
    work = work
      .then(() => service.answer(JSON.parse(line)))
      .then((reply) => reply && postMessage({ line: JSON.stringify(reply) }))
      .catch((error) => postMessage({ cause: messageOf(error) }));
  };
};

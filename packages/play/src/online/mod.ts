export { Broadcast } from "./broadcast.ts";
export { awaitGoodbye } from "./goodbye.ts";
export {
  accept,
  type HostingOptions,
  type Invitation,
  invite,
} from "./invitations.ts";
export { Unreachable } from "./keep-trying.ts";
export { type LinkPurpose, linkTo, pageUrl, passIn, unescaped, visitOf } from "./links.ts";
export { OnlineGame, peerName, peerNews, pingNote, verdictNews } from "./online-game.ts";
export { WrongCode } from "./refusals.ts";
export { startWatching, type Watching, watchFailure } from "./watching.ts";
export { Audience, invitationLines, type WayIn } from "./ways-in.ts";

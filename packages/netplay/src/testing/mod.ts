export { type Meeting, type MeetingOptions, meet } from "./meeting.ts";
export { MemoryNetwork, type Weather } from "./memory-network.ts";

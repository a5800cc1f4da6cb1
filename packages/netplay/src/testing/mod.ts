export { type Meeting, type MeetingOptions, meet } from "./meeting.ts";
export { MemoryNetwork, type NetworkConditions } from "./memory-network.ts";

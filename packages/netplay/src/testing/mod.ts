export { MemoryNetwork, type Weather } from "./memory-network.ts";

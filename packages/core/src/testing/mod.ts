export { checkPlayouts, type PlayoutOptions } from "./check-playouts.ts";

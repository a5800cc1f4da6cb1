// Keeps every server on loopback and on a free port, whatever the command line says.
import { Server } from "node:http";

const { listen } = Server.prototype;
Server.prototype.listen = function () {
  return listen.call(this, 0, "127.0.0.1");
};

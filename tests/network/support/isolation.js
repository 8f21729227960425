// These tests announce rooms and listen on every interface, so they refuse to run on a real network.

import { networkInterfaces } from "node:os";

if (Object.keys(networkInterfaces()).join() !== "lo")
  throw new Error("The network tests need a namespace of their own: run `npm run test:network`.");

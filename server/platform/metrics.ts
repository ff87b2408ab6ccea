import { Counter, Gauge, Histogram, Registry } from "prom-client";

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics(countLiveSessions: () => number, more?: Registry) {
  const registry = more ? Registry.merge([more]) : new Registry();
  const registers = [registry];

  return {
    registry,
    sessionsOpened: new Counter({
      name: "guildhall_sessions_opened_total",
      help: "Sessions opened.",
      labelNames: ["game"],
      registers,
    }),
    moves: new Counter({
      name: "guildhall_moves_total",
      help: "Moves accepted and stored.",
      labelNames: ["game"],
      registers,
    }),
    liveSessions: new Gauge({
      name: "guildhall_live_sessions",
      help: "Sessions in memory.",
      registers,
      collect() {
        this.set(countLiveSessions());
      },
    }),
    countSocketsWith: (count: () => number) =>
      new Gauge({
        name: "guildhall_sockets",
        help: "Open WebSockets.",
        registers,
        collect() {
          this.set(count());
        },
      }),
    requests: new Histogram({
      name: "guildhall_http_request_duration_seconds",
      help: "Time to answer a request.",
      labelNames: ["method", "route", "status"],
      buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2],
      registers,
    }),
  };
}

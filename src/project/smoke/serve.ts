import { script } from "../../support/shell.js";
import { ROOT } from "../plan.js";

export const START_SECONDS = 60;

// Only a port that the server's own processes hold is asked: without isolation, the machine's other servers show too.
const OWN_PORTS = String.raw`
own_ports() {
  [ -r /proc/net/tcp ] || { echo "localhost $PORT"; return; }
  family=$(cat /proc/[0-9]*/stat 2>/dev/null | awk -v top="$server" '
    { pid = $1; sub(/.*\) /, ""); parent[pid] = $2 }
    END { for (pid in parent) for (up = pid; up in parent; up = parent[up]) if (up == top) { print pid; break } }')
  sockets=$(for pid in $family; do ls -l "/proc/$pid/fd"; done 2>/dev/null | sed -n 's/.*socket:\[\(.*\)\]/ \1 /p')
  cat /proc/net/tcp /proc/net/tcp6 2>/dev/null | awk '$4 == "0A" { sub(/:/, " ", $2); print $10, $2 }' |
    while read -r socket address port; do
      case $sockets in *" $socket "*) ;; *) continue ;; esac
      [ ${"${#address}"} -gt 8 ] && echo "::1 $((0x$port))"
      case $address in 0000000000000000000000000*1*) ;; *) echo "127.0.0.1 $((0x$port))" ;; esac
    done
}`;

/**
 * Starts a server, waits for its port and asks for `/`. It writes the status to results/answer, or the server's exit
 * code to results/ended, and prints the server's log. `ask` takes a host and a port, and prints the status and the body.
 */
export function serveScript(start: string, ask: string): string {
  const [log, answer, ended] = ["server.log", "results/answer", "results/ended"].map((name) => `${ROOT}/${name}`) as [
    string,
    string,
    string,
  ];
  return script(
    'export PORT="${PORT:-$((20000 + $$ % 10000))}" BROWSER=none PYTHONUNBUFFERED=1 NEXT_TELEMETRY_DISABLED=1',
    // Some development servers end when their input does.
    `(sleep ${3 * START_SECONDS} | { (${start}\n); echo $? >${ended}; }) >${log} 2>&1 &`,
    "server=$!",
    OWN_PORTS,
    `deadline=$(($(date +%s) + ${START_SECONDS}))`,
    `while [ ! -s ${answer} ] && [ ! -s ${ended} ] && [ "$(date +%s)" -lt $deadline ]; do`,
    "  sleep 0.1",
    `  own_ports | while read -r host port; do ${ask} "$host" "$port" >${answer} 2>/dev/null </dev/null && break; done`,
    // nodemon outlives the crash that it reports.
    `  grep -q 'app crashed - waiting' ${log} && echo 1 >${ended}`,
    "done",
    // The error behind a 500 is logged after it is sent.
    `grep -q '^5..$' ${answer} 2>/dev/null && sleep 0.5`,
    `tail -c 100000 ${log}`,
  );
}

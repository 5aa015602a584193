// In a run of a few tests, npm takes longer to start than they do. So it is asked once what it would run, and with which
// variables. From then on, that is run without it.

/** `npm test` or `npm run NAME`, with no flag for npm itself. */
const IS_PLAIN = `case $#:$1:$2:$3 in 1:test:: | *:test:--:* | 2:run:[!-]* | *:run:*:--) ;; *) false ;; esac`;

/** Those that npm does not hand on as variables, or that make it run several packages. */
const OWN_SETTINGS = "*script-shell* | *node-options* | *workspace*";

/** Stands in for `npm`. A test framework takes `RUNPROOF_RESULTS` for itself, so its tests get the real one. */
export const NPM_SHIM = `#!/bin/sh
root=\${0%/tools/*}
read -r real <"$0.path"
[ -n "$RUNPROOF_RESULTS" ] && [ -f package.json ] && ${IS_PLAIN} || exec "$real" "$@"
settings=$(
  exec 2>/dev/null
  folder=$PWD
  while [ -n "$folder" ]; do cat "$folder/.npmrc"; folder=\${folder%/*}; done
  cat "\${npm_config_userconfig:-$HOME/.npmrc}"
  env | grep -i '^npm_config_' | grep -vE '^npm_config_(script_shell|user_agent)=' | tr _ - | sort
)
case $settings in ${OWN_SETTINGS}) exec "$real" "$@" ;; esac
script=$root/npm/$({ printf '%s\\n' "$PWD" "$@" "$settings"; cat package.json; } | cksum | tr ' ' -)
if [ ! -e "$script" ]; then
  draft=$script.$$
  mkdir -p "$root/npm" && : >"$draft" && : >"$draft.last" &&
    RUNPROOF_SCRIPT=$draft RUNPROOF_PATH=$PATH RUNPROOF_RESULTS= NODE_OPTIONS= npm_config_script_shell=$0-recorder \\
      "$real" "$@" >/dev/null 2>&1 && cat "$draft.last" >>"$draft" && mv "$draft" "$script" || exec "$real" "$@"
fi
. "$script"
`;

/**
 * A shell for `-c` that writes down its command, and what npm has set for it. Only the last command replaces the
 * process, so that a signal reaches it.
 */
export const NPM_RECORDER = `#!/bin/sh
for command; do :; done
quoted() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\\\\\''/g")"; }
last=$RUNPROOF_SCRIPT.last
[ ! -s "$last" ] || { echo "(" && cat "$last" && echo ") || exit"; } >>"$RUNPROOF_SCRIPT"
{
  for name in $(env | sed -nE 's/^(npm_[A-Za-z0-9_]*|INIT_CWD|NODE)=.*/\\1/p'); do
    [ "$name" = npm_config_script_shell ] || { printf 'export %s=' "$name" && eval "quoted \\"\\$$name\\"" && echo; }
  done
  printf 'PATH=%s$PATH exec "\${npm_config_script_shell:-sh}" -c %s\\n' "$(quoted "\${PATH%"$RUNPROOF_PATH"}")" "$(quoted "$command")"
} >"$last"
`;
